import { randomUUID } from 'node:crypto';
import { SpareThread } from '../../src/games/checkers/analysis/spare-thread.ts';
import { think } from '../../src/games/checkers/computer/search/think.ts';
import { ask, change } from '../people/calls.ts';
import { until } from '../support/until.ts';

/** The Haarlem shot: White's second move lets Black give two men and take four. */
export const haarlem = '[GameType "20"]\n\n1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 0-2';

/** White's first move gives up its only man. */
export const giveaway = '[GameType "25"]\n[FEN "W:Wc3:Be5"]\n\n1. c3-d4 e5:c3 0-1';

/** White's second move gives a man away. */
export const slip = '[GameType "20"]\n[FEN "W:W32,49,50:B1,2,17"]\n\n1. 32-28 1-6 2. 28-22 17x28 0-2';

/** Each call stores a match of its own. */
export async function imported(client, pdn) {
  const { importPdn } = await client.call(
    'mutation ($pdn: String!) { importPdn(pdn: $pdn) { matches { id } problems { message } } }',
    { pdn: `[Event "${randomUUID()}"]\n${pdn}` },
  );
  expect(importPdn.problems).toEqual([]);
  return importPdn.matches[0].id;
}

export const fields = `finished engine plies white { inaccuracies mistakes blunders } black { inaccuracies mistakes blunders }
  moves { ply side score endsIn chance judgement better { notation } betterScore }`;

export const analysisOf = async (client, id) =>
  (await ask(client, `match(id: "${id}") { analysis { ${fields} } }`)).analysis;

export const analyse = (client, id, more = '') =>
  change(client, `analyseMatch(match: "${id}" ${more}) { version analysis { finished plies } }`);

export const remove = (client, id, more = '') =>
  change(client, `removeAnalysis(match: "${id}" ${more}) { analysis { finished } }`);

export const finished = (client, id) =>
  until(async () => {
    const analysis = await analysisOf(client, id);
    return analysis.finished && analysis;
  });

/**
 * Makes this process's analyses look at few positions, and on its own thread, since a busy machine gives the spare one
 * hardly any time. After `free` searches, the rest wait for `release`.
 */
export function quickSearches(free = Infinity) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const spy = jest.spyOn(SpareThread.prototype, 'think').mockImplementation(async (_holder, question) => {
    if (free-- <= 0) await released;
    return think({ ...question, nodes: 20_000 });
  });
  return { spy, release };
}
