import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { overSocket } from '../clients/placar.js';
import { median, post, withPlacar } from '../placar.js';
import { figure, printTable } from '../report.js';

const [entrants, rounds, lanes] = [256, 30, 16];
const results = ['WHITE_WON', 'BLACK_WON', 'DRAW', 'WHITE_WON', 'BLACK_WON'];

/** Bowls on every lane for as long as `work` takes. Gives that time and a roll's mean time, in milliseconds. */
async function rollingDuring(url, work) {
  const bowlers = await Promise.all(
    Array.from({ length: lanes }, () => overSocket.bowler(url, randomUUID())),
  );
  let [done, rolls, rollingMs] = [false, 0, 0];
  const bowl = async ({ roll, clear, close }) => {
    for (let ball = 1; !done; ball++, rolls++) {
      const start = performance.now();
      await roll('Ana', 4);
      rollingMs += performance.now() - start;
      if (ball % 20 === 0) await clear();
    }
    close();
  };
  const start = performance.now();
  const [ms] = await Promise.all([
    work()
      .then(() => performance.now() - start)
      .finally(() => (done = true)),
    ...bowlers.map(bowl),
  ]);
  return { ms, rollMs: rollingMs / rolls };
}

async function scoreRound(url, round) {
  const board = (number) =>
    post(
      url,
      `mutation { setBoardResult(tournament: "open", round: ${round}, board: ${number},
        result: ${results[(number * number + 3 * round + (number >> 2)) % results.length]}) { id } }`,
    );
  await Promise.all(Array.from({ length: entrants / 2 }, (_, index) => board(index + 1)));
}

/** Every round of the largest Swiss, paired while lanes are bowled as fast as they can be. */
export const measurePairing = () =>
  withPlacar(async ({ url }) => {
    const field = Array.from({ length: entrants }, (_, n) => `{ name: "E${n}", rating: ${2400 - 5 * n} }`);
    await post(
      url,
      `mutation { createTournament(id: "open", name: "Open", system: SWISS, variant: INTERNATIONAL,
        rounds: ${rounds}, overTheBoard: true, entrants: [${field}]) { id } }`,
    );
    await rollingDuring(url, () => sleep(5000));
    const all = [];
    for (let round = 1; round <= rounds; round++) {
      const alone = await rollingDuring(url, () => sleep(1000));
      const beside = await rollingDuring(url, () =>
        post(url, 'mutation { pairRound(tournament: "open") { id } }'),
      );
      all.push([beside.ms, alone.rollMs, beside.rollMs, beside.rollMs / alone.rollMs]);
      await scoreRound(url, round);
    }
    const columns = all[0].map((_, column) => all.map((row) => row[column]));
    const names = ['Pairing a round, ms', 'A roll alone, ms', 'A roll beside it, ms', 'Their ratio'];
    printTable(
      ['what', 'median', 'worst'],
      columns.map((each, index) => [names[index], figure(median(each)), figure(Math.max(...each))]),
    );
    return [
      [`The slowest pairing of ${entrants}, in s`, Math.max(...columns[0]) / 1000, 'at most', 2],
      ['A roll beside a pairing, to one alone', median(columns[3]), 'at most', 2],
    ];
  });
