import type { Details } from '#contract/refusal.ts';
import { quote } from '#contract/fields.ts';
import type { AssumptionDetails, Wordings } from './reasons.ts';

export type AssumptionReason = keyof AssumptionDetails;

export interface Assumed {
  readonly reason: AssumptionReason;
  readonly details: Details;
  readonly message: string;
}

/** Something that a text left open, and how it was settled. */
export interface PdnAssumption extends Assumed {
  /** The games that it was made for, each counted from 1. */
  readonly games: number[];
  /** Where the first of them starts. */
  readonly line: number;
}

const outcomes = { BLACK_WON: 'a win for BLACK', WHITE_WON: 'a win for WHITE', DRAW: 'a draw' };

const messages: Wordings<AssumptionDetails> = {
  VARIANT_GUESSED: ({ variant, fits, of, rivals }) =>
    `No variant is named, so ${variant} was guessed from the moves. Games that fit it: ${fits} of the ${of} with no variant.` +
    (rivals.length > 0 ? ` As many fit ${rivals.join(' and ')}.` : ''),
  VARIANT_TAG_IGNORED: ({ value, variant }) =>
    `The Variant tag says ${quote(value)}, but GameType says ${variant}, and that was followed.`,
  VARIANT_GIVEN: ({ value, variant }) =>
    `The Variant tag says ${quote(value)}, which Placar does not know, so ${variant} was used as given.`,
  BOARD_TURNED: () =>
    'The board was turned round, as PlayStrategy writes ENGLISH: e3-f4 is 10-14, and P1 is BLACK.',
  RESULT_INTERPRETED: ({ text, result }) => `The result ${quote(text)} was taken as ${outcomes[result]}.`,
  RESULT_AGAINST_BOARD: ({ winner }) =>
    `The last position is a win for ${winner}, but the written result is another, and was kept. Its first figure is for the side that opens.`,
  RESULT_NOT_UNDERSTOOD: ({ text }) => `The Result tag ${quote(text)} was not understood, and was not used.`,
  RESULT_LIKE_A_MOVE: ({ text }) =>
    `The last ${text} was taken as the result that the Result tag announces, not as a move.`,
  ENDED_BY_REPEATED_TAG: ({ tag }) =>
    `A second ${quote(tag)} tag was taken as the start of the next game, so this one has no moves.`,
  NAME_SHORTENED: ({ name }) => `A name was shortened to ${quote(name)}. Its tag is kept whole.`,
};

export function assumed<Reason extends AssumptionReason>(
  reason: Reason,
  details: AssumptionDetails[Reason],
): Assumed {
  return { reason, details, message: messages[reason](details) };
}
