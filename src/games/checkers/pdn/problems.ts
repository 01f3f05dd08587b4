import type { Details } from '#contract/refusal.ts';
import { quote } from '#contract/fields.ts';
import type { ProblemDetails, Wordings } from './reasons.ts';

export type ProblemReason = keyof ProblemDetails;

/** A game that was not read. */
export interface PdnProblem {
  /** Which game of the text, from 1. */
  readonly game: number;
  readonly line: number;
  readonly reason: ProblemReason;
  readonly details: Details;
  readonly message: string;
}

const played = '20 (INTERNATIONAL), 21 (ENGLISH), 25 (RUSSIAN) and 26 (BRAZILIAN)';

const messages: Wordings<ProblemDetails> = {
  NO_GAME: () => 'The text has no game: neither a tag nor a move.',
  NOT_A_TAG: ({ text }) => `${quote(text)} is not a tag such as [Event "Open"].`,
  NOT_A_MOVE: ({ text }) => `${quote(text)} is not a move.`,
  OPEN_COMMENT: () => 'A comment opens with { and is never closed.',
  OPEN_VARIATION: () => 'A variation opens with ( and is never closed.',
  STRAY_BRACKET: () => 'A ) closes no variation.',
  TOO_LARGE: ({ limit, max }) => `A game may have ${max} ${limit}, and this one has more.`,
  TAG_TOO_LONG: ({ tag, max }) => `The tag ${quote(tag)} has over ${max} characters.`,
  VARIANT_NOT_PLAYED: ({ tag, value }) =>
    `${tag} ${quote(value)} is not played here. Placar reads GameType ${played}.` +
    (tag === 'Variant' ? ' If it is one of those by another name, give that variant.' : ''),
  BAD_FEN: ({ variant }) => `The FEN tag is no position in ${variant}.`,
  BAD_MOVE: ({ side, number, move, variant }) =>
    `${side}'s move ${number}, ${quote(move)}, cannot be played in ${variant}.`,
  TWO_RESULTS: ({ tag, afterMoves }) =>
    `The moves end with ${afterMoves}, but the Result tag says ${quote(tag)}.`,
};

/** What is wrong with a game, and where. */
export class Flaw {
  private constructor(
    readonly line: number,
    readonly reason: ProblemReason,
    readonly details: Details,
    readonly message: string,
  ) {}

  /** `cause` is what the rules said, where they refused something. */
  static at<Reason extends ProblemReason>(
    line: number,
    reason: Reason,
    details: ProblemDetails[Reason],
    cause?: string,
  ): Flaw {
    const message = messages[reason](details);
    return new Flaw(line, reason, details, cause ? `${message} ${cause}` : message);
  }

  inGame(game: number): PdnProblem {
    const { line, reason, details, message } = this;
    return { game, line, reason, details, message };
  }
}

/** As much of a file's text as a report repeats. */
export const excerpt = (text: string) => text.slice(0, 80).toWellFormed();
