import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Proposal } from './rules/commands.ts';
import { seated } from './rules/pairing.ts';
import { contendersOf } from './rules/swiss/field.ts';
import type { SwissPairing } from './rules/swiss/pair.ts';
import type { Tournament } from './rules/tournament.ts';

/** A thread runs only built code, and this finds it from src as from dist. */
const builtWorker = new URL('../../../../dist/games/checkers/tournament/pairing-worker.js', import.meta.url);

/** A process pairs one round at a time. */
let queue: Promise<unknown> = Promise.resolve();

/** Pairs a Swiss's next round on a thread of its own, since a large field takes long enough to hold other games up. */
export async function propose(tournament: Tournament, version: number): Promise<Proposal> {
  const workerData = contendersOf(tournament);
  const answer = queue.then(() => once(new Worker(builtWorker, { workerData, execArgv: [] }), 'message'));
  queue = answer.catch(() => undefined);
  const [found] = (await answer) as [SwissPairing | null];
  return {
    version,
    pairing: found && { boards: found.meetings.map((each) => seated(tournament, each)), bye: found.bye },
  };
}
