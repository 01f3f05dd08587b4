import type { Db } from 'mongodb';
import { hash } from 'node:crypto';
import { entriesOfKind } from '#database/journal/kind-entries.ts';
import type { GameKind } from '../game/kind.ts';
import { ReplayedGame } from './replayed-game.ts';

/** What is on record for a game with no `outcome`. */
export const noOutcome = 'none';

/** It changes with all that Placar can see of how a game's outcome comes about. */
export const rulesHash = ({ snapshotFormat, game: { outcome } }: GameKind) =>
  outcome ? hash('sha256', `${snapshotFormat} ${String(outcome)}`).slice(0, 16) : noOutcome;

interface Reach {
  /** Only the games that are whole within the first so many events. */
  readonly mostEvents?: number | undefined;
  /** Hears how many events have been replayed. */
  readonly reached: (events: number) => void;
}

/** Each stored game of a kind, replayed to its end. It holds one at a time. */
export async function* storedGames(
  db: Db,
  kind: GameKind,
  { mostEvents, reached }: Reach,
): AsyncGenerator<ReplayedGame> {
  let game: ReplayedGame | undefined;
  let count = 0;
  for await (const entry of entriesOfKind(db, kind.name, mostEvents && mostEvents + 1)) {
    if (game?.stream !== entry.stream) {
      if (game) yield game;
      game = new ReplayedGame(entry.stream, kind);
    }
    if (count === mostEvents) return;
    game.take(entry);
    reached(++count);
  }
  if (game) yield game;
}
