import { tieBreaks } from '../../src/games/checkers/tournament/rules/tournament.ts';
import { casesNamedBy } from '../support/wanting.ts';
import { Hall } from './hall.ts';

const byEntrant = (hall) => hall.standings.toSorted((a, b) => a.entrant - b.entrant);

test('each tie-break is as worked out by hand, with a bye, a forfeit, a missed round and a game in play', () => {
  const hall = new Hall('SWISS', 5, { tieBreaks: tieBreaks.slice(0, 6) });
  hall.byHand('1-2 3-4', '2-0 1-1').byHand('5-1 2-3', '1-1 +-');
  hall.send('sitOut', { entrant: 2, round: 3, out: true });
  hall.byHand('4-5 3-1').send('rule', { round: 3, board: 1, result: 'WHITE_WON' });
  // Points, Solkoff, short, median, plus, Sonneborn-Berger and wins.
  expect(byEntrant(hall).map((each) => [each.points, ...each.tieBreaks])).toEqual([
    [3, 5, 3, 0, 12, 7, 1],
    [2, 4, 4, 1, 12, 2, 1],
    [1, 7, 5, 0, 8, 5, 0],
    [5, 4, 4, 1, 15, 7, 1],
    [3, 8, 8, 3, 9, 3, 0],
  ]);
});

test('direct encounter parts those who are level only where all of them have met, and the rest share a place', () => {
  const hall = new Hall('SWISS', 4, { tieBreaks: ['DIRECT_ENCOUNTER'] });
  const table = () =>
    hall.standings.map(({ place, entrant, tieBreaks: [direct] }) => `${place}: ${entrant} ${direct}`);
  hall.byHand('1-2 3-4', '0-2 2-0').byHand('1-3 2-4', '2-0 0-2');
  expect(table()).toEqual(['1: 1 0', '1: 2 0', '1: 3 0', '1: 4 0']);
  hall.byHand('1-4 2-3', '2-0 2-0');
  expect(table()).toEqual(['1: 2 2', '2: 1 0', '3: 3 2', '4: 4 0']);
});

const real = casesNamedBy('TOURNAMENT_CASES', 'real tournaments give the tables that were printed for them');

for (const { name, rounds, table } of real)
  test(`${name} gives its printed points, tie-breaks and order`, () => {
    const play = (more) => {
      const hall = new Hall('SWISS', table.length, { rounds: rounds.length, ...more });
      for (const boards of rounds)
        hall.byHand(
          boards.map(([white, black]) => `${white}-${black}`).join(' '),
          boards.map(([, , result]) => result).join(' '),
        );
      return hall;
    };
    const names = tieBreaks.filter((each) => each in table[0]);
    const worked = byEntrant(play({ tieBreaks: names })).map(({ entrant, points, tieBreaks: values }) => ({
      entrant,
      points,
      ...Object.fromEntries(names.map((each, index) => [each, values[index]])),
    }));
    expect(worked).toEqual(table.toSorted((a, b) => a.entrant - b.entrant));
    expect(
      play({ tieBreaks: ['SOLKOFF', 'SONNEBORN_BERGER'] }).standings.map(({ entrant }) => entrant),
    ).toEqual(table.map(({ entrant }) => entrant));
  });
