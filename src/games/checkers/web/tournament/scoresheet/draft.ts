import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '#client/index.ts';
import { placar } from '#web/browser/placar.ts';
import { stored } from '#web/browser/storage.ts';
import { ReadScoresheetDocument, type BoardMoveFragment as Move } from '#web/generated/graphql.ts';
import { problemText } from './problem.ts';
import type { SavedMoves } from './saved.ts';

/** A pause in the typing, after which the text is read. */
const pauseMs = 400;

export interface Place {
  readonly tournament: string;
  readonly round: number;
  readonly board: number;
}

/** What a text was read as. */
interface Reading {
  readonly text: string;
  readonly moves: readonly Move[];
  /** It was read to its end. */
  readonly whole: boolean;
  readonly problem?: string | undefined;
}

/** A line for each move, as on a scoresheet. */
export const textOf = (moves: readonly Move[]) =>
  moves
    .map(({ notation }, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}. ${notation}` : ` ${notation}\n`))
    .join('');

const readingOf = (moves: readonly Move[]): Reading => ({ text: textOf(moves), moves, whole: true });

/** A text, and the match whose moves it began from. */
interface Draft {
  readonly from: string;
  readonly text: string;
}

function keptDraft(item: string): Draft | undefined {
  const [, from = '', text] = /^([\w-]*):([^]+)/.exec(stored('localStorage', item) ?? '') ?? [];
  return text === undefined ? undefined : { from, text };
}

/**
 * A game while it is entered. Its text is all that there is of it, and the device keeps that under `item` until it is
 * saved. The server reads what is typed, and a move on the board writes the text anew.
 */
export function useDraft(item: string, place: Place, saved: SavedMoves, again: unknown) {
  const [reading, setReading] = useState(() => readingOf(saved.moves));
  const [draft, setDraft] = useState(() => keptDraft(item) ?? { from: saved.match, text: reading.text });
  const { text } = draft;
  const current = reading.text === text;
  useEffect(() => {
    if (current && !reading.problem) return undefined;
    const withdrawal = new AbortController();
    const { signal } = withdrawal;
    async function read(): Promise<void> {
      const { tournament } = await placar.query(
        ReadScoresheetDocument,
        { ...place, moves: text },
        { signal },
      );
      if (!tournament || signal.aborted) return;
      const { moves, whole, problem } = tournament.scoresheet;
      const told = problem && (!whole || moves.length > 0);
      setReading({
        text,
        moves,
        whole,
        problem: told ? problemText(problem as Pick<Refusal, 'code' | 'details'>) : undefined,
      });
    }
    const refused = (refusal: Refusal) =>
      signal.aborted ||
      setReading({ text, moves: reading.moves, whole: false, problem: problemText(refusal) });
    const timer = setTimeout(() => void read().catch(refused), pauseMs);
    return () => {
      clearTimeout(timer);
      withdrawal.abort();
    };
  }, [text, again]);

  const isSaved = current && reading.whole && textOf(reading.moves) === textOf(saved.moves);
  const from = isSaved ? saved.match : draft.from;
  function keep(next: Draft): void {
    stored('localStorage', item, next.text ? `${next.from}:${next.text}` : null);
    setDraft(next);
  }
  const type = (next: string) => keep({ from, text: next });
  const forget = () => stored('localStorage', item, null);
  return {
    ...reading,
    text,
    from,
    /** The moves are those of the text as it is now. */
    current,
    /** They are the saved ones, however they are written. */
    isSaved,
    type,
    /** Shows the saved moves in its place, and gives what brings it back. */
    discard(): () => void {
      setReading(readingOf(saved.moves));
      setDraft({ from: saved.match, text: textOf(saved.moves) });
      forget();
      return () => keep(draft);
    },
    play(moves: readonly Move[]): void {
      setReading(readingOf(moves));
      type(textOf(moves));
    },
    forget,
  };
}
