import 'reflect-metadata';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { orThrow, Refusal } from '../../src/contract/refusal.ts';
import { TournamentView } from '../../src/games/checkers/tournament/graphql/tournament.ts';
import { contendersOf } from '../../src/games/checkers/tournament/rules/swiss/field.ts';
import { boardResults, systems, tieBreaks } from '../../src/games/checkers/tournament/rules/tournament.ts';
import { tasks } from '../../src/games/checkers/tournament/tasks.ts';
import { guests, Hall } from './hall.ts';

/** A hall whose tasks wait until `settle`, and whose matches do only what they are told. */
class Venue extends Hall {
  owed = new Map();
  /** How each match that is over ended. */
  ends = new Map();

  tell(command) {
    const before = this.state;
    const event = super.tell(command);
    if (event && !(event instanceof Refusal))
      for (const { key, task } of tasks({ id: 'open', before, after: this.state, event }))
        this.owed.set(key, task);
    return event;
  }

  settle() {
    for (const [key, task] of this.owed) {
      this.owed.delete(key);
      if (task?.data) this.callOff(task.data);
      else if (task)
        for (const [index, { boards }] of this.tournament.rounds.entries())
          this.tell({ type: 'matchesMade', round: index + 1, matches: boards.map(({ match }) => match) });
    }
  }

  callOff({ match, board: { round }, end }) {
    if (end && !this.ends.has(match)) this.ends.set(match, 'called off');
    if (this.ends.get(match) === 'called off') this.tell({ type: 'calledOff', round, match });
  }

  /** Ends a match of the last round, and gives the function that tells the tournament. */
  play(board, result) {
    const [round, { match }] = [this.tournament.rounds.length, this.last.boards[board - 1]];
    this.ends.set(match, result);
    return () => this.tell({ type: 'report', round, match, result });
  }

  get view() {
    return new TournamentView({ id: 'open', version: 0, tournament: this.tournament });
  }

  get boards() {
    return this.view.round(null)?.boards ?? [];
  }

  get inPlay() {
    return this.boards.filter(({ matchId, result }) => matchId && !result);
  }

  /** All that the API says, but for what counts events or tells one match or link from another. */
  get answers() {
    const { tournament, ...settings } = { ...this.view };
    const { finished, roundCount, entrantCount, entrants, standings, rounds } = this.view;
    const paired = rounds.map(({ boards, bye, awaitsStart, finished }) => ({
      ...{ bye, awaitsStart, finished },
      boards: boards.map((board) => ({ ...board, matchId: board.matchId !== undefined })),
    }));
    const all = { settings, finished, roundCount, entrantCount, entrants, standings, paired };
    return JSON.parse(
      JSON.stringify(all, (key, value) => (['since', 'linksSince'].includes(key) ? undefined : value)),
    );
  }
}

/** Jest's own comparison takes far longer, so it only says what differs. */
const expectSame = (one, other) => isDeepStrictEqual(one, other) || expect(one).toStrictEqual(other);
const pick = (list, die) => list[die % list.length];
const took = (decision) => decision !== null && !(decision instanceof Refusal);

/** One thing that really happens. It goes by the public answers and the dice alone. */
function goOn(venue, [what, who, how]) {
  const { view, inPlay } = venue;
  const [entrant, round] = [pick(view.entrants, who).number, view.rounds.length];
  const open = venue.boards.filter(({ result }) => !result);
  if (what === 0) venue.send('addEntrant', { entrant: { name: `Late ${how}` } });
  else if (what === 1) venue.send('withdraw', { entrant });
  else if (what === 2)
    venue.send('readmit', { entrant: view.entrants.find((each) => each.withdrawn)?.number });
  else if (what === 3) venue.send('sitOut', { entrant, round: round + 1, points: how % 2 });
  else if (open.length === 0) venue.tryToPair();
  else if (view.round(null).awaitsStart) venue.send('startRound');
  else if (inPlay.length > 0) venue.play(pick(inPlay, who).number, pick(boardResults.slice(0, 3), how))();
  else venue.send('rule', { round, board: pick(open, who).number, result: pick(boardResults, how) });
  venue.settle();
}

/** Each makes a mistake where it can, and gives the function that takes it back. */
const mistakes = {
  added(venue) {
    const added = venue.send('addEntrant', { entrant: { name: 'Nobody', rating: 2800 } });
    return took(added) && (() => venue.send('removeEntrant', { entrant: added.entrant }));
  },
  removed: (venue, { number: entrant }) =>
    took(venue.send('removeEntrant', { entrant })) && (() => venue.send('restoreEntrant', { entrant })),
  renamed: (venue, { number: entrant, name, rating = null }) =>
    took(venue.send('updateEntrant', { entrant, name: 'Nobody', rating: 2800 })) &&
    (() => venue.send('updateEntrant', { entrant, name, rating })),
  withdrawn(venue, { number: entrant }) {
    const withdrew = venue.send('withdraw', { entrant });
    return took(withdrew) && (() => venue.send('readmit', { entrant, replay: withdrew.board !== undefined }));
  },
  satOut(venue, { number: entrant, sitsOut, halfPointByes }, die) {
    const round = venue.view.rounds.length + 1;
    const was = { out: sitsOut.includes(round), points: halfPointByes.includes(round) ? 1 : 0 };
    return (
      took(venue.send('sitOut', { entrant, round, points: die % 2 })) &&
      (() => venue.send('sitOut', { entrant, round, ...was }))
    );
  },
  paired: (venue) =>
    took(venue.tryToPair()) && (() => venue.send('takeBackRound', { round: venue.view.rounds.length })),
  started(venue) {
    const takeBack = mistakes.paired(venue);
    if (takeBack) venue.send('startRound');
    return takeBack;
  },
  ruled(venue, _entrant, die) {
    const round = pick(venue.view.rounds, die);
    if (!round) return false;
    const { number: board, ruled, result } = pick(round.boards, die >> 2);
    const where = { round: round.number, board };
    return (
      took(venue.send('rule', { ...where, result: pick(boardResults, die >> 4) })) &&
      (() => (ruled ? venue.send('rule', { ...where, result }) : venue.send('clearBoardResult', where)))
    );
  },
  updated(venue, _entrant, die) {
    const { name, system, roundCount, tieBreaks: chosen, dropEarlyLeavers } = venue.view;
    const [was, wrong] =
      system === 'SWISS'
        ? [{ rounds: roundCount }, { rounds: 1 + (die % 9) }]
        : [{ dropEarlyLeavers }, { dropEarlyLeavers: !dropEarlyLeavers }];
    return (
      took(venue.send('updateTournament', { ...wrong, name: 'Wrong', tieBreaks: [pick(tieBreaks, die)] })) &&
      (() => venue.send('updateTournament', { ...was, name, tieBreaks: chosen }))
    );
  },
  deleted(venue, _entrant, die, twin) {
    // One match has just ended, and its result is on its way.
    const board = pick(venue.inPlay, die)?.number;
    const report = board && venue.play(board, 'DRAW');
    if (board) twin.play(board, 'DRAW')();
    orThrow(venue.send('deleteTournament'));
    return () => {
      if (report && die % 4 < 2) report();
      const restored = venue.send('restoreTournament');
      if (report && die % 4 >= 2) report();
      return restored;
    };
  },
};

test('a tournament in which mistakes were made and taken back answers as one in which they never were', () => {
  const made = Object.fromEntries(Object.keys(mistakes).map((name) => [name, 0]));
  const die = fc.noBias(fc.nat(999));
  const mistake = fc.tuple(fc.constantFrom(...Object.keys(mistakes)), die, die, fc.boolean());
  const step = fc.record({
    real: fc.tuple(fc.noBias(fc.nat(13)), die, die),
    slips: fc.array(mistake, { maxLength: 8, size: 'max' }),
  });
  const terms = fc.record({
    system: fc.constantFrom(...systems, 'SWISS'),
    count: fc.integer({ min: 2, max: 7 }),
    overTheBoard: fc.boolean(),
  });
  const steps = fc.array(step, { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(fc.noBias(terms), fc.noBias(steps), ({ system, count, overTheBoard }, all) => {
      const more = { overTheBoard, rounds: system === 'SWISS' ? 4 : undefined };
      const [venue, twin] = [0, 1].map(() => new Venue(system, guests(count), more));
      for (const { real, slips } of all) {
        for (const [name, who, how, tasksKeepUp] of slips) {
          const takeBack = mistakes[name](venue, pick(venue.view.entrants, who), how, twin);
          if (!takeBack) continue;
          made[name]++;
          if (tasksKeepUp) venue.settle();
          orThrow(takeBack());
          venue.settle();
          // A match that the mistake ended is started afresh.
          if (venue.inPlay.length < twin.inPlay.length)
            for (const each of [venue, twin]) {
              each.send('startRound');
              each.settle();
            }
          expect(venue.inPlay.filter(({ matchId }) => venue.ends.has(matchId))).toEqual([]);
        }
        const isOver = twin.view.finished;
        if (!isOver) for (const each of [venue, twin]) goOn(each, real);
        expectSame(venue.answers, twin.answers);
        if (isOver) break;
      }
    }),
    { seed: 26, numRuns: Number(process.env.MISTAKE_RUNS ?? 60) },
  );
  expect(Object.entries(made).filter(([, count]) => count < 20)).toEqual([]);
});

const names = (venue) => venue.view.entrants.map(({ number, name }) => `${number} ${name}`);
const add = (venue, name) => venue.send('addEntrant', { entrant: { name } });
const pointsOf = (hall, number) => hall.standings.find(({ entrant }) => entrant === number).points;

test('the others keep their numbers, and a removed entrant can come back until their number or their name is taken', () => {
  const venue = new Venue('SWISS', 5);
  for (const entrant of [2, 4, 5]) venue.send('removeEntrant', { entrant });
  add(venue, 'Guest 2');
  expect(names(venue)).toEqual(['1 Guest 1', '3 Guest 3', '4 Guest 2']);
  expect([2, 4, 6].map((entrant) => venue.refusal('restoreEntrant', { entrant }))).toEqual([
    'ALREADY_EXISTS entered',
    'ALREADY_EXISTS not-removed',
    'NOT_FOUND no-entrant',
  ]);
  expect(venue.refusal('withdraw', { entrant: 2 })).toBe('NOT_FOUND no-entrant');
  expect(venue.refusal('pairRound', { boards: [{ white: 1, black: 2 }] })).toBe('NOT_FOUND no-entrant');
  venue.send('restoreEntrant', { entrant: 5 });
  expect(venue.pair()).toBe('1-4 5-3');
  expect(venue.view.removedEntrants.map(({ number }) => number)).toEqual([2]);
});

test('a board, a bye or a place in a round robin holds an entrant', () => {
  const swiss = new Hall('SWISS', 3).byHand('1-2', '2-0').byHand('1-3', '2-0');
  expect(swiss.send('removeEntrant', { entrant: 3 })).toMatchObject({
    code: 'IN_USE',
    details: { reason: 'entrant-paired', rounds: [1, 2] },
  });
  const robin = new Hall('ROUND_ROBIN', 6).byHand('1-2');
  expect(robin.refusal('removeEntrant', { entrant: 4 })).toBe('IN_USE entrant-in-table');
  robin.send('removeEntrant', { entrant: 6 });
  expect(robin.tournament.field).toEqual([1, 2, 3, 4, 5]);
});

test('removed entrants leave room in a full tournament, but the numbers have an end', () => {
  const venue = new Venue('ROUND_ROBIN', 32);
  venue.send('removeEntrant', { entrant: 1 });
  expect(add(venue, 'Late').entrant).toBe(33);
  expect(venue.refusal('restoreEntrant', { entrant: 1 })).toBe('LIMIT_EXCEEDED entrants');
  const long = new Hall('SWISS', 1);
  for (let entrant = 1; entrant < 999; entrant++) {
    add(long, `Late ${entrant}`);
    long.send('removeEntrant', { entrant });
  }
  expect(long.refusal('addEntrant', { entrant: { name: 'Last' } })).toBe('LIMIT_EXCEEDED entrant-numbers');
});

test("a half-point bye scores once its round is over, counts in opponents' tie-breaks, and does not bar a bye", () => {
  const hall = new Hall('SWISS', 5, { tieBreaks: ['SOLKOFF', 'WINS'] });
  hall.send('sitOut', { entrant: 5, round: 1, points: 1 });
  expect([hall.pair(), pointsOf(hall, 5)]).toEqual(['1-3 4-2', 0]);
  hall.score('2-0');
  expect(contendersOf(hall.tournament)[2]).toMatchObject({ number: 5, points: 1, hadFreePoints: false });
  hall.byHand('1-5 4-3', '2-0');
  const row = (number) => hall.standings.find(({ entrant }) => entrant === number);
  expect([row(1).tieBreaks, row(5).tieBreaks, row(5).points]).toEqual([[1, 2], [4, 0], 1]);

  hall.send('sitOut', { entrant: 5, round: 1, points: 0 });
  expect(pointsOf(hall, 5)).toBe(0);
  expect([
    hall.refusal('sitOut', { entrant: 1, round: 1, points: 1 }),
    hall.refusal('sitOut', { entrant: 5, round: 1, out: false }),
    hall.refusal('sitOut', { entrant: 5, round: 3, out: false, points: 1 }),
    hall.refusal('sitOut', { entrant: 5, round: 3, points: 2 }),
  ]).toEqual([
    'STALE round-paired',
    'STALE round-paired',
    'BAD_USER_INPUT points-while-playing',
    'BAD_USER_INPUT',
  ]);
});

test('a late entrant can be given a half-point bye, and one who has withdrawn by its round loses theirs', () => {
  const hall = new Hall('SWISS', 3);
  hall.send('sitOut', { entrant: 3, round: 1, points: 1 });
  hall.send('withdraw', { entrant: 3 });
  hall.byHand('1-2', '2-0').send('readmit', { entrant: 3 });
  add(hall, 'Late');
  hall.send('sitOut', { entrant: 4, round: 1, points: 1 });
  expect([pointsOf(hall, 3), pointsOf(hall, 4)]).toEqual([0, 1]);
  hall.send('sitOut', { entrant: 3, round: 1, points: 1 });
  expect(pointsOf(hall, 3)).toBe(1);
});

test('taking a round back returns the half point that a withdrawal had cost in it', () => {
  const venue = new Venue('SWISS', 3);
  const halves = () => venue.view.entrants[2].halfPointByes;
  for (const round of [1, 2]) venue.send('sitOut', { entrant: 3, round, points: 1 });
  venue.send('withdraw', { entrant: 3 });
  venue.pair();
  expect(halves()).toEqual([2]);
  venue.send('takeBackRound', { round: 1 });
  expect(halves()).toEqual([1, 2]);
});

test.each([
  ['SWISS', '2-1 (3)', [undefined]],
  ['ROUND_ROBIN', '4-3 1-2', ['BLACK_BY_FORFEIT', undefined]],
])(
  'in a %s an erased entrant is withdrawn with the next round, until they have a name',
  (system, pairing, results) => {
    const hall = new Hall(system, 4).byHand('1-4 2-3', '2-0');
    hall.send('updateEntrant', { entrant: 4, name: 'Anon 0123ABCD' });
    expect([hall.pair(), hall.results]).toEqual([pairing, results]);
    expect(hall.refusal('readmit', { entrant: 4 })).toBe('BAD_USER_INPUT entrant-erased');
    hall.send('updateEntrant', { entrant: 4, name: 'Guest 4' });
    expect(hall.send('readmit', { entrant: 4 }).type).toBe('EntrantReadmitted');
  },
);

test('a round that nobody came to can be taken back, and one with a win by forfeit cannot', () => {
  const takeBackAfter = (result) => {
    const venue = new Venue('SWISS', 2);
    venue.pair();
    venue.send('startRound');
    venue.play(1, result)();
    return took(venue.send('takeBackRound', { round: 1 }));
  };
  expect(['BOTH_FORFEIT', 'WHITE_BY_FORFEIT'].map(takeBackAfter)).toEqual([true, false]);
});
