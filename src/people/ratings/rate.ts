import type { Server } from '#api/trusted.ts';
import { unlessRefused } from '#contract/refusal.ts';
import { idsOf, trace } from '../person/find.ts';
import { changesIn, ratingOf } from './find.ts';
import { ratingKind } from './kind.ts';
import type { Board, Changes, Finish } from './rules.ts';

export interface Finished {
  /** The id of its receipt: `match-` or `table-`, and a UUID that no other game has. */
  readonly receipt: string;
  readonly game: string;
  readonly board?: Board | undefined;
  /** A built-in game's ladders are in capitals. That of a developer's game is `game:` and its name. */
  readonly ladder: string;
  readonly playedAt: number;
  /** The seats that registered people played. */
  readonly players: readonly (Finish & { readonly person: string })[];
}

/** Rates a game unless its receipt says that this has been done, and gives what it changed. */
export async function rate(
  server: Server,
  { receipt, players, ...game }: Finished,
): Promise<Changes | undefined> {
  const found = await Promise.all(players.map(({ person }) => trace(server, person)));
  // People who have been merged into one win nothing from each other.
  const people = [...new Map(found.flatMap((each) => (each ? [[each.id, each] as const] : []))).values()];
  const rivals = people.length > 1 ? people : [];
  const held = await Promise.all(rivals.map((each) => ratingOf(server, idsOf(each), game.ladder)));
  const together = held.map(({ stream }) => stream);
  const finishes = rivals.map(({ id }) => players.filter((_, index) => found[index]?.id === id));
  await unlessRefused(
    () => server.execute(ratingKind, receipt, { type: 'rate', ...game, finishes }, { together }),
    'ALREADY_EXISTS',
  );
  return changesIn(server, receipt);
}
