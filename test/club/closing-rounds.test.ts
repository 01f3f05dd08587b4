import {
  closingTimes,
  ratedGameAt,
} from '../../src/games/checkers/tournament/rules/over-the-board/rating.ts';
import { Hall } from './hall.ts';

const minute = 60_000;
const person = (number) => `00000000-0000-4000-8000-00000000000${number}`;
const members = [1, 2, 3, 4, 5].map((number) => ({ name: `Member ${number}`, person: person(number) }));
const hallOf = (more = {}) =>
  new Hall('SWISS', [...members, { name: 'Guest' }, { name: 'Other' }], {
    rated: true,
    overTheBoard: true,
    ...more,
  });

/** The games that the timer takes at this minute, such as "1.2 DRAW" for board 2 of round 1. Null where it takes no round. */
function closedAt(hall, minutes) {
  hall.now = minutes * minute;
  const event = hall.tell({ type: 'closeDueRounds' });
  return event && event.games.map(({ round, board, result }) => `${round}.${board} ${result}`);
}
const dueIn = (hall) => [...closingTimes(hall.tournament)].map(([round, at]) => [round, at / minute]);
const rule = (hall, round, board, result) =>
  hall.send(result ? 'rule' : 'clearBoardResult', { round, board, result });

test('only games that two people played are rated, once, and five minutes after the last result', () => {
  const hall = hallOf().byHand('1-2 3-4 5-6', '2-0 +- 0-2');
  expect([closedAt(hall, 4.99), closedAt(hall, 5), closedAt(hall, 60)]).toEqual([
    null,
    ['1.1 WHITE_WON'],
    null,
  ]);
});

test.each([{ rated: false }, { overTheBoard: false }])('with %j, no round is closed', (terms) => {
  const hall = hallOf(terms).byHand('1-2', '2-0');
  expect([closedAt(hall, 60), hall.refusal('rateRound', { round: 1 })]).toEqual([
    null,
    'BAD_USER_INPUT not-rated-by-round',
  ]);
});

test('a correction counts and starts the wait again, even once the next round is paired, and a later one does not', () => {
  const hall = hallOf().byHand('1-2 3-4', '2-0').byHand('1-3 2-4');
  hall.now = 4 * minute;
  rule(hall, 1, 2, 'DRAW');
  expect([closedAt(hall, 8), closedAt(hall, 9)]).toEqual([null, ['1.1 WHITE_WON', '1.2 DRAW']]);
  rule(hall, 1, 1, 'BLACK_WON');
  expect([closedAt(hall, 60), ratedGameAt(hall.tournament, 1, { white: 1, black: 2 }).result]).toEqual([
    null,
    'WHITE_WON',
  ]);
});

test('a round waits for an earlier one whose result was cleared', () => {
  const hall = hallOf().byHand('1-2', '2-0').byHand('2-1', '1-1');
  rule(hall, 1, 1);
  expect([dueIn(hall), closedAt(hall, 10), hall.refusal('rateRound', { round: 2 })]).toEqual([
    [],
    null,
    'ROUND_UNFINISHED',
  ]);
  rule(hall, 1, 1, 'BLACK_WON');
  expect(dueIn(hall)).toEqual([
    [1, 15],
    [2, 15],
  ]);
  expect(closedAt(hall, 15)).toEqual(['1.1 BLACK_WON', '2.1 DRAW']);
});

test('the organiser sets the wait, or rates a round at once with those before it', () => {
  const hall = hallOf({ correctionSeconds: 3600 })
    .byHand('1-2', '2-0')
    .byHand('2-1', '1-1')
    .byHand('1-3', '0-2');
  expect(dueIn(hall)[0]).toEqual([1, 60]);
  expect(hall.send('rateRound', { round: 2 }).games.map(({ round }) => round)).toEqual([1, 2]);
  expect(hall.send('rateRound', { round: 2 })).toBeNull();
  hall.send('updateTournament', { correctionSeconds: 0 });
  expect(closedAt(hall, 0)).toEqual(['3.1 BLACK_WON']);
});

test.each([
  ['before it was rated, only the new one counts', 1, ['1.1 BLACK_WON', '1.2 DRAW']],
  ['after it was rated, two who meet again are not rated twice', 5, ['1.2 DRAW']],
])('where a round is paired again %s', (_, minutes, games) => {
  const hall = hallOf().byHand('1-2 3-4', '2-0');
  closedAt(hall, minutes);
  for (const board of [1, 2]) rule(hall, 1, board);
  hall.send('takeBackRound', { round: 1 });
  expect(closedAt(hall.byHand('2-1 3-5', '0-2 1-1'), 20)).toEqual(games);
  expect(ratedGameAt(hall.tournament, 1, { white: 2, black: 1 }).result).toBe('BLACK_WON');
});

test('a rated game stays that of its entrants when one becomes another person, and not of whoever takes a number', () => {
  const hall = hallOf().byHand('1-2 3-6', '2-0');
  hall.send('updateEntrant', { entrant: 6, person: person(6) });
  closedAt(hall, 5);
  hall.send('updateEntrant', { entrant: 1, person: person(7) });
  expect(ratedGameAt(hall.tournament, 1, { white: 1, black: 2 })).toMatchObject({
    result: 'WHITE_WON',
    samePeople: false,
  });
  for (const board of [1, 2]) rule(hall, 1, board);
  hall.send('takeBackRound', { round: 1 });
  for (const entrant of [7, 6]) hall.send('removeEntrant', { entrant });
  expect(hall.send('addEntrant', { entrant: { name: 'New', person: person(8) } }).entrant).toBe(6);
  expect(closedAt(hall.byHand('2-1 3-6', '1-1 1-1'), 20)).toEqual(['1.2 DRAW']);
  expect(ratedGameAt(hall.tournament, 1, { white: 2, black: 1 }).result).toBe('BLACK_WON');
});

test('a game counts for whoever its entrants are when the round closes', () => {
  const hall = hallOf().byHand('1-6 2-3', '2-0');
  expect(hall.refusal('updateEntrant', { entrant: 6, person: person(1) })).toBe('ALREADY_EXISTS entered');
  hall.send('updateEntrant', { entrant: 6, person: person(6) });
  hall.send('updateEntrant', { entrant: 2, person: null });
  hall.send('updateEntrant', { entrant: 1, name: 'Renamed' });
  closedAt(hall, 5);
  expect(hall.tournament.ratedGames).toMatchObject([[{ white: person(1), black: person(6) }]]);
  expect(hallOf({ overTheBoard: false }).refusal('updateEntrant', { entrant: 1, person: null })).toBe(
    'BAD_USER_INPUT person-on-screens',
  );
});

test('a deleted tournament rates nothing until it is restored', () => {
  const hall = hallOf().byHand('1-2', '2-0');
  hall.send('deleteTournament');
  expect(closedAt(hall, 10)).toBeNull();
  hall.send('restoreTournament');
  expect(closedAt(hall, 10)).toEqual(['1.1 WHITE_WON']);
});
