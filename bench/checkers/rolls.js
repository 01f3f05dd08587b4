// Bowling rolls a second on a real server, with the search threads idle and with them all at level 8.
import { availableParallelism } from 'node:os';
import { median, post, withPlacar } from '../placar.js';

const lanes = 16;
let games = 0;

async function rollsPerSecond(url, roundMs) {
  const start = performance.now();
  let rolls = 0;
  const bowl = async () => {
    for (let ball = 0, lane; performance.now() - start < roundMs; ball++, rolls++) {
      if (ball % 20 === 0) lane = ++games;
      const body = JSON.stringify({ name: 'Ana', pins: 4 });
      const reply = await fetch(`${url}/game/${lane}/score`, { method: 'POST', body });
      const text = await reply.text();
      if (!reply.ok) throw new Error(text);
    }
  };
  await Promise.all(Array.from({ length: lanes }, bowl));
  return (1000 * rolls) / (performance.now() - start);
}

async function whileSearching(url, measure) {
  let done = false;
  const ask = async () => {
    while (!done) await post(url, '{ position(variant: INTERNATIONAL) { bestMove(level: 8) { notation } } }');
  };
  // More askers than threads, so that no thread is ever without a search.
  const askers = Array.from({ length: Math.min(availableParallelism(), 4) + 1 }, ask);
  const [result] = await Promise.all([measure().finally(() => (done = true)), ...askers]);
  return result;
}

/** `beside(url, measure)` keeps the server at some other work, called `what`, for as long as it measures. */
export async function rollsKeepUp(url, what, beside, roundMs = 3000) {
  const measure = () => rollsPerSecond(url, roundMs);
  await measure();
  const rounds = [];
  for (let round = 0; round < 5; round++) rounds.push([await measure(), await beside(url, measure)]);
  const [idle, busy] = [0, 1].map((which) => median(rounds.map((round) => round[which])));
  const slowdown = median(rounds.map(([without, during]) => without / during));
  console.log(
    `Rolls a second: ${idle.toFixed(0)} alone, ${busy.toFixed(0)} beside ${what}: ${slowdown.toFixed(2)} times as slow (at most 2)`,
  );
  return slowdown <= 2;
}

export const run = () => withPlacar(({ url }) => rollsKeepUp(url, 'level-8 searches', whileSearching));
