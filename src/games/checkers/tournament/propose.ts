import { built } from '#built.ts';
import { Thread } from '#engine/threads/thread.ts';
import type { Proposal } from './rules/commands.ts';
import { seated } from './rules/pairing.ts';
import { contendersOf } from './rules/swiss/field.ts';
import type { Contender } from './rules/swiss/contender.ts';
import { pairSwiss } from './rules/swiss/pair.ts';
import type { Tournament } from './rules/tournament.ts';

const thread = new Thread<typeof pairSwiss>(
  built('games/checkers/tournament/rules/swiss/pair.js'),
  'pairSwiss',
);

/** Up to so many are paired in about 10 ms, where a thread of low priority may take seconds to start. */
const smallField = 32;

/** A process pairs one large field at a time. */
let queue: Promise<unknown> = Promise.resolve();

/** A large field takes long enough to hold other games up. */
function pairAside(contenders: readonly Contender[]) {
  const answer = queue.then(() => thread.run(contenders).finally(() => thread.stop()));
  queue = answer.catch(() => undefined);
  return answer;
}

/** Pairs a Swiss's next round. */
export async function propose(tournament: Tournament, version: number): Promise<Proposal> {
  const contenders = contendersOf(tournament);
  const found = contenders.length <= smallField ? pairSwiss(contenders) : await pairAside(contenders);
  return {
    version,
    pairing: found && { boards: found.meetings.map((each) => seated(tournament, each)), bye: found.bye },
  };
}
