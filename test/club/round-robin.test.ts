import { isFinished, roundsInAll } from '../../src/games/checkers/tournament/rules/tournament.ts';
import { guests, Hall } from './hall.ts';

function playOut(hall) {
  const rounds = [];
  while (!isFinished(hall.tournament)) {
    rounds.push(hall.pair());
    hall.score('1-1');
  }
  return rounds;
}

// The Berger tables, as FIDE's handbook prints them in annex 1 of C.05.
test.each([
  [4, '1-4 2-3 | 4-3 1-2 | 2-4 3-1'],
  [6, '1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1'],
  [
    8,
    '1-8 2-7 3-6 4-5 | 8-5 6-4 7-3 1-2 | 2-8 3-1 4-7 5-6 | 8-6 7-5 1-4 2-3 | 3-8 4-2 5-1 6-7 | 8-7 1-6 2-5 3-4 | 4-8 5-3 6-2 7-1',
  ],
  [3, '2-3 (1) | 1-2 (3) | 3-1 (2)'],
  [2, '1-2'],
])('%i entrants meet as in the Berger table', (count, table) => {
  expect(playOut(new Hall('ROUND_ROBIN', count)).join(' | ')).toBe(table);
});

test('the first side is Black where Black moves first', () => {
  expect(new Hall('ROUND_ROBIN', 4, { variant: 'ENGLISH' }).pair()).toBe('4-1 3-2');
});

test.each(Array.from({ length: 31 }, (_, index) => index + 2))(
  'in a double round robin of %i, each has each side against each other once',
  (count) => {
    const hall = new Hall('DOUBLE_ROUND_ROBIN', count);
    const games = playOut(hall)
      .join(' ')
      .match(/\d+-\d+/g);
    expect([games.length, new Set(games).size]).toEqual([count * (count - 1), count * (count - 1)]);
    expect(hall.standings.map(({ points }) => points)).toEqual(Array(count).fill(2 * (count - 1)));
    expect(hall.refusal('pairRound')).toBe('TOURNAMENT_OVER');
  },
);

test('a withdrawn entrant forfeits the game in hand and all that remain, and can keep their results', () => {
  const hall = new Hall('ROUND_ROBIN', 4, { dropEarlyLeavers: false });
  hall.pair();
  hall.score('2-0').pair();
  hall.send('withdraw', { entrant: 1 });
  expect([hall.pairing, hall.results]).toEqual(['4-3 1-2', [undefined, 'BLACK_BY_FORFEIT']]);
  hall.send('rule', { round: 2, board: 1, result: 'DRAW' });
  hall.send('withdraw', { entrant: 3 });
  expect([hall.pair(), hall.results]).toEqual(['2-4 3-1', [undefined, 'BOTH_FORFEIT']]);
  expect(hall.standings.find(({ entrant }) => entrant === 1).points).toBe(2);
  hall.send('readmit', { entrant: 3 });
  expect(hall.results).toEqual([undefined, 'WHITE_BY_FORFEIT']);
  hall.send('readmit', { entrant: 1 });
  expect(hall.results).toEqual([undefined, undefined]);
});

test('the games of one who leaves with under half played count for nobody, and they are listed last', () => {
  const hall = new Hall('ROUND_ROBIN', 4);
  const table = () =>
    hall.standings.map(
      ({ place, entrant, points, tieBreaks }) => `${place}: ${entrant} ${points} ${tieBreaks}`,
    );
  expect(hall.pair()).toBe('1-4 2-3');
  hall.score('2-0 1-1').send('withdraw', { entrant: 1 });
  expect(hall.pair()).toBe('4-3 1-2');
  hall.send('rule', { round: 2, board: 1, result: 'BLACK_WON' });
  expect(table()).toEqual(['1: 3 3 1,0,1', '2: 2 1 0,0,3', '3: 4 0 0,0,0', '4: 1 0 0,0,0']);
  hall.send('updateTournament', { dropEarlyLeavers: false });
  expect(hall.standings.map(({ points }) => points)).toEqual([3, 3, 2, 0]);
  hall.send('updateTournament', { name: 'Renamed' });
  expect(hall.tournament.settings.dropEarlyLeavers).toBeUndefined();
  expect(new Hall('SWISS', 4, { dropEarlyLeavers: true }).created.details.reason).toBe('swiss-leavers');
});

test.each([
  ['ROUND_ROBIN', 5, 2, 0],
  ['ROUND_ROBIN', 5, 3, 2],
  ['DOUBLE_ROUND_ROBIN', 4, 2, 0],
  ['DOUBLE_ROUND_ROBIN', 4, 3, 3],
])(
  'in a %s of %i, one who leaves after %i drawn rounds has %i points',
  (system, entrants, rounds, points) => {
    const hall = new Hall(system, entrants);
    for (let round = 0; round < rounds; round++) {
      hall.pair();
      hall.score('1-1');
    }
    hall.send('withdraw', { entrant: 1 });
    expect(hall.standings.find(({ entrant }) => entrant === 1).points).toBe(points);
  },
);

test('one who withdraws before the first round is left out of the table, and a late entrant takes the place of its bye', () => {
  const hall = new Hall('ROUND_ROBIN', 4);
  hall.send('withdraw', { entrant: 2 });
  expect(hall.pair()).toBe('3-4 (1)');
  hall.score('2-0').send('addEntrant', { entrant: { name: 'Late' } });
  expect(hall.refusal('addEntrant', { entrant: { name: 'Later' } })).toBe('LIMIT_EXCEEDED field-full');
  expect(hall.refusal('readmit', { entrant: 2 })).toBe('LIMIT_EXCEEDED field-full');
  expect(playOut(hall)).toEqual(['5-4 1-3', '3-5 4-1']);
});

test('after a round by hand, the table gives only games that are still due, or says that it cannot', () => {
  const byHand = (hall, text) => {
    const boards = text.split(' ').map((pair) => ({ white: Number(pair[0]), black: Number(pair[2]) }));
    hall.send('pairRound', { boards });
    return hall.score('1-1');
  };
  expect(playOut(byHand(new Hall('ROUND_ROBIN', 4), '1-2 3-4'))).toEqual(['2-4 3-1', '1-4 2-3']);

  const five = byHand(new Hall('ROUND_ROBIN', 5), '1-2 3-4');
  for (const expected of ['3-1 4-5 (2)', '1-4 2-3 (5)', '4-2 5-1 (3)']) {
    expect(five.pair()).toBe(expected);
    five.score('1-1');
  }
  expect(five.refusal('pairRound')).toBe('NO_PAIRING left-table');
});

test('taking the first round back opens the field again', () => {
  const hall = new Hall('ROUND_ROBIN', 4);
  hall.pair();
  hall.send('takeBackRound', { round: 1 });
  hall.send('addEntrant', { entrant: { name: 'Late' } });
  expect([roundsInAll(hall.tournament), hall.pair()]).toEqual([5, '2-5 3-4 (1)']);
});

test.each([
  ['ROUND_ROBIN', 33, {}, 'LIMIT_EXCEEDED', 'entrants'],
  ['SWISS', 257, {}, 'LIMIT_EXCEEDED', 'entrants'],
  ['SWISS', 4, { rounds: undefined }, 'BAD_USER_INPUT', 'swiss-rounds'],
  ['SWISS', 4, { rounds: 31 }, 'BAD_USER_INPUT', undefined],
  ['ROUND_ROBIN', 4, { rounds: 3 }, 'BAD_USER_INPUT', 'round-robin-rounds'],
  ['SWISS', 4, { tieBreaks: ['WINS', 'WINS'] }, 'BAD_USER_INPUT', 'tie-break-twice'],
  ['SWISS', [{ rating: 1500 }], {}, 'BAD_USER_INPUT', 'no-name'],
  ['SWISS', [{ bot: 1 }], { overTheBoard: true }, 'BAD_USER_INPUT', 'computer-over-the-board'],
  ['SWISS', [...guests(2), { name: ' guest  1' }], {}, 'ALREADY_EXISTS', 'entered'],
])('%s of %j with %j is %s %s', (system, entrants, more, code, reason) => {
  const { created } = new Hall(system, entrants, more);
  expect([created.code, created.details.reason]).toEqual([code, reason]);
});
