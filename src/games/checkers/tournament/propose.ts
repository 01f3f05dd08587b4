import { built } from '#built.ts';
import { Thread } from '#engine/threads/thread.ts';
import type { Proposal } from './rules/commands.ts';
import { seated } from './rules/pairing.ts';
import { contendersOf } from './rules/swiss/field.ts';
import type { pairSwiss } from './rules/swiss/pair.ts';
import type { Tournament } from './rules/tournament.ts';

const thread = new Thread<typeof pairSwiss>(
  built('games/checkers/tournament/rules/swiss/pair.js'),
  'pairSwiss',
);

/** A process pairs one round at a time. */
let queue: Promise<unknown> = Promise.resolve();

/** Pairs a Swiss's next round on a thread of its own, since a large field takes long enough to hold other games up. */
export async function propose(tournament: Tournament, version: number): Promise<Proposal> {
  const contenders = contendersOf(tournament);
  const answer = queue.then(() => thread.run(contenders).finally(() => thread.stop()));
  queue = answer.catch(() => undefined);
  const found = await answer;
  return {
    version,
    pairing: found && { boards: found.meetings.map((each) => seated(tournament, each)), bye: found.bye },
  };
}
