import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '#client/index.ts';
import { placar } from '#web/browser/placar.ts';
import { stored } from '#web/browser/storage.ts';
import { ReadScoresheetDocument, type BoardMoveFragment as Move } from '#web/generated/graphql.ts';
import { problemText } from './problem.ts';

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

/**
 * A game while it is entered. Its text is all that there is of it, and the device keeps that under `item` until it is
 * saved. The server reads what is typed, and a move on the board writes the text anew.
 */
export function useDraft(item: string, place: Place, entered: readonly Move[], again: unknown) {
  const [reading, setReading] = useState(() => readingOf(entered));
  const [text, setText] = useState(() => stored('localStorage', item) ?? reading.text);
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

  function type(next: string): void {
    stored('localStorage', item, next || null);
    setText(next);
  }
  return {
    ...reading,
    text,
    /** The moves are those of the text as it is now. */
    current,
    type,
    play(moves: readonly Move[]): void {
      setReading(readingOf(moves));
      type(textOf(moves));
    },
    forget: () => stored('localStorage', item, null),
  };
}
