import fc from 'fast-check';
import { Refusal } from '../../src/contract/refusal.ts';
import { cheapestMatching } from '../../src/games/checkers/tournament/rules/swiss/matching.ts';
import { boardResults, resultOf } from '../../src/games/checkers/tournament/rules/tournament.ts';
import { guests, Hall } from './hall.ts';

/** What the rules go by, worked out here from the rounds alone. */
function recordsOf({ entrants, rounds }) {
  const records = entrants.map((_, index) => ({
    number: index + 1,
    points: 0,
    met: [],
    sides: '',
    free: false,
    missed: rounds.filter(
      ({ boards, bye }) =>
        ![bye, ...boards.flatMap(({ white, black }) => [white, black])].includes(index + 1),
    ).length,
  }));
  for (const { boards, bye } of rounds) {
    if (bye) Object.assign(records[bye - 1], { points: records[bye - 1].points + 2, free: true });
    for (const board of boards)
      for (const [own, other, side] of [
        [board.white, board.black, 'W'],
        [board.black, board.white, 'B'],
      ]) {
        const [record, result] = [records[own - 1], resultOf(board)];
        const won = result[0] === side && result !== 'BOTH_FORFEIT';
        record.points += won ? 2 : Number(result === 'DRAW');
        if (result.endsWith('FORFEIT')) record.free ||= won;
        else Object.assign(record, { met: [...record.met, other], sides: record.sides + side });
      }
  }
  return records;
}

const lead = (sides) => sides.replaceAll('B', '').length - sides.replaceAll('W', '').length;
const inExcess = (sides) => /WWW$|BBB$/.test(sides) || Math.abs(lead(sides)) >= 3;
const dueOf = (sides) => (lead(sides) === 0 ? { W: 'B', B: 'W' }[sides.at(-1)] : lead(sides) > 0 ? 'B' : 'W');

/** Criteria 2 to 5, each the lower the better, or nothing where the first is broken. */
function judge(boards, bye) {
  if (bye?.free || boards.some(([white, black]) => white.met.includes(black.number))) return undefined;
  const seats = boards.flatMap(([white, black]) => [
    [white, 'W'],
    [black, 'B'],
  ]);
  return [
    seats.filter(([{ sides }, side]) => inExcess(sides + side)).length,
    bye?.points ?? 0,
    bye?.missed ?? 0,
    boards.reduce((sum, [white, black]) => sum + (white.points - black.points) ** 2, 0),
    0 - seats.filter(([{ sides }, side]) => dueOf(sides) === side).length,
  ];
}

const lowest = (scores) =>
  scores.filter(Boolean).sort((a, b) => a.map((each, tier) => each - b[tier]).find(Boolean) ?? 0)[0];

/** The best of every pairing's scores, if there is a pairing. A pairing's score is the sum of its boards' and its bye's. */
function bruteForce([first, ...rest]) {
  if (!first) return judge([]);
  const withBest = (score, others) => score && bruteForce(others)?.map((each, tier) => each + score[tier]);
  return lowest([
    rest.length % 2 === 0 && withBest(judge([], first), rest),
    ...rest.map((other) =>
      withBest(
        lowest([judge([[first, other]]), judge([[other, first]])]),
        rest.filter((each) => each !== other),
      ),
    ),
  ]);
}

test('every round is as good as the best of all pairings, and is refused only where there is none', () => {
  const seen = { paired: 0, refused: 0, excesses: 0 };
  const ratings = fc.array(fc.option(fc.integer({ min: 1000, max: 1005 })), {
    minLength: 2,
    maxLength: 10,
    size: 'max',
  });
  fc.assert(
    fc.property(ratings, fc.infiniteStream(fc.noBias(fc.nat(999))), (given, dice) => {
      const roll = (sides) => dice.next().value % sides;
      const hall = new Hall(
        'SWISS',
        guests(given.length).map((each, index) => ({ ...each, rating: given[index] })),
        { rounds: 12 },
      );
      for (let round = 1; round <= 12; round++) {
        const entrant = 1 + roll(hall.tournament.entrants.length);
        const happening = [
          ['withdraw', { entrant }],
          ['readmit', { entrant }],
          ['sitOut', { entrant, round, out: true }],
          ['addEntrant', { entrant: { name: `Late ${round}` } }],
        ][roll(10)];
        if (happening && hall.tournament.entrants.length < 10) hall.send(...happening);
        const records = recordsOf(hall.tournament);
        const present = records.filter((_, index) => {
          const { withdrawn, sitsOut } = hall.tournament.entrants[index];
          return !withdrawn && !sitsOut?.includes(round);
        });
        if (present.length > 1 && roll(3) === 0) {
          // Paired by hand, the same entrants get White again and again.
          const half = Math.floor(present.length / 2);
          hall.byHand(
            present
              .slice(0, half)
              .map(({ number }, index) => `${number}-${present[half + ((index + round) % half)].number}`)
              .join(' '),
            boardResults[roll(3)],
          );
          continue;
        }
        const [best, answer] = [present.length > 1 ? bruteForce(present) : undefined, hall.tryToPair()];
        expect(answer instanceof Refusal ? answer.code : 'paired').toBe(best ? 'paired' : 'NO_PAIRING');
        if (!best) return void seen.refused++;
        const boards = answer.boards.map(({ white, black }) => [records[white - 1], records[black - 1]]);
        expect(judge(boards, records[answer.bye - 1])).toEqual(best);
        expect(new Set([...boards.flat(), ...(answer.bye ? [records[answer.bye - 1]] : [])])).toEqual(
          new Set(present),
        );
        Object.assign(seen, { paired: seen.paired + 1, excesses: seen.excesses + Math.sign(best[0]) });
        hall.score(boards.map(() => boardResults[roll(8) === 0 ? roll(6) : roll(3)]).join(' '));
      }
    }),
    { seed: 15, numRuns: Number(process.env.SWISS_RUNS ?? 120) },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test('the top half meets the bottom half by rating, the sides alternate down the boards, and the lowest has the bye', () => {
  const entrants = guests(9).map((each, index) => ({
    ...each,
    rating: index === 0 ? undefined : 1000 + 10 * index,
  }));
  expect(new Hall('SWISS', entrants).pair()).toBe('9-5 4-8 7-3 2-6 (1)');
});

test('256 newcomers meet half against half', () => {
  const boards = new Hall('SWISS', 256).pair().split(' ');
  expect(boards).toEqual(
    boards.map((_, index) => (index % 2 ? `${index + 129}-${index + 1}` : `${index + 1}-${index + 129}`)),
  );
});

test("the lowest of a group drops to the next group's highest, unless they dropped the round before", () => {
  // Forfeits leave nobody due a side, and let anyone meet again.
  const hall = new Hall('SWISS', 8).byHand('1-5 2-6 3-7 4-8', '+- +- +- --');
  const pairs = () =>
    hall
      .pair()
      .split(' ')
      .map((pair) => pair.split('-').sort().join(''))
      .join(' ');
  expect(pairs()).toBe('12 34 57 68');
  hall.score('--');
  expect(pairs()).toBe('13 24 57 68');
});

test('a bye scores a win, and a late entrant and one who sits out have 0', () => {
  const hall = new Hall('SWISS', 4);
  hall.send('sitOut', { entrant: 1, round: 1, out: true });
  expect(hall.pair()).toBe('2-3 (4)');
  expect(hall.refusal('sitOut', { entrant: 2, round: 1, out: true })).toBe('STALE round-paired');
  hall.score('1-1').send('addEntrant', { entrant: { name: 'Late' } });
  expect(hall.standings.map(({ entrant, points }) => `${entrant}:${points}`)).toEqual([
    '4:2',
    '2:1',
    '3:1',
    '1:0',
    '5:0',
  ]);
  expect(hall.pair()).toMatch(/\(5\)$/);
});

test('a late entrant plays, while another with no points can have the bye', () => {
  const hall = new Hall('SWISS', 4).byHand('1-3 2-4', '2-0');
  hall.send('addEntrant', { entrant: { name: 'Late' } });
  expect(hall.pair()).toMatch(/\([34]\)$/);
});

test('a bye changes nothing in the table until its round has every result', () => {
  const hall = new Hall('SWISS', 6).byHand('1-2 3-4 5-6', '1-1');
  const table = () =>
    hall.standings
      .filter(({ entrant }) => entrant < 6)
      .map(({ entrant, points, tieBreaks }) => [entrant, points, tieBreaks]);
  const before = table();
  hall.send('withdraw', { entrant: 6 });
  hall.byHand('1-3 2-4');
  expect(table()).toEqual(before);
  hall.score('1-1');
  expect(hall.standings[0]).toMatchObject({ entrant: 5, points: 3 });
});

test('a round that cannot be paired says why, and can then be paired by hand', () => {
  const hall = new Hall('SWISS', 2);
  hall.pair();
  expect(hall.tryToPair()).toMatchObject({ code: 'ROUND_UNFINISHED', details: { round: 1, boards: [1] } });
  expect(hall.score('2-0').tryToPair().message).toMatch(
    /^Round 2 cannot be paired unless two entrants meet again/,
  );
  expect(hall.byHand('2-1').pairing).toBe('2-1');
});

test('a pairing of an older version is not stored', () => {
  const hall = new Hall('SWISS', 2);
  const proposal = { version: hall.version, pairing: { boards: [{ white: 1, black: 2 }] } };
  hall.send('addEntrant', { entrant: { name: 'Late' } });
  expect(hall.refusal('pairRound', { proposal })).toMatch(/^STALE/);
});

test.each([
  ['1-2 2-3', 'BAD_USER_INPUT paired-twice'],
  ['1-1', 'BAD_USER_INPUT paired-twice'],
  ['1-6', 'NOT_FOUND no-entrant'],
  ['1-5', 'BAD_USER_INPUT not-present'],
])('by hand, %s is %s', (pairs, refusal) => {
  const hall = new Hall('SWISS', 5);
  hall.send('withdraw', { entrant: 5 });
  const boards = pairs.split(' ').map((pair) => ({ white: Number(pair[0]), black: Number(pair[2]) }));
  expect(hall.refusal('pairRound', { boards })).toBe(refusal);
});

test('one unit of a cost counts beside the largest that a Swiss can have', () => {
  const items = Array.from({ length: 256 }, (_, index) => index);
  const costs = (a, b) => [2, b === 255 ? 1800 : 0, 3600, b - a === 128 ? 1 : 2, b - a === 128 ? 1000 : 0];
  expect(cheapestMatching(items, costs).map(([a, b]) => b - a)).toEqual(Array(128).fill(128));
});
