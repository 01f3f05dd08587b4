import 'reflect-metadata';
import fc from 'fast-check';
import { viewMeeting } from '../../src/games/bowling/lane/graphql/meeting.ts';
import { events } from '../../src/games/bowling/lane/rules/events.ts';
import { check, decide, evolve, initial } from '../../src/games/bowling/lane/rules/index.ts';
import { lineUpIn, slotsFor } from '../../src/games/bowling/lane/rules/pair/line-up.ts';
import { teams } from '../../src/games/bowling/lane/rules/scoring/standings.ts';
import { tasks } from '../../src/games/bowling/lane/tasks.ts';
import { cardOf } from '../../src/games/bowling/league/rules/card.ts';
import { check as checkInLeague } from '../../src/games/bowling/league/rules/commands.ts';
import { decide as decideInLeague } from '../../src/games/bowling/league/rules/decide.ts';
import { evolve as evolveLeague } from '../../src/games/bowling/league/rules/evolve.ts';
import { readScore } from '../../src/games/bowling/league/rules/notation.ts';
import { sum } from '../../src/games/bowling/league/rules/terms.ts';
import { affectedBy } from '../../src/games/bowling/league/tasks.ts';
import { Office, teamsIn } from './office.ts';

const names = [
  ['Ana', 'Bia', 'Eva'],
  ['Cai', 'Dan', 'Fay'],
];

/** A league and its pair in week 2, by the pure rules, with each task done at once. Bia and Fay have no average. */
class Night {
  office;
  lane = initial('1');
  private clock = 0;

  constructor(rules) {
    const both = teamsIn('Ana:180 Bia Eva:120', 'Cai:170 Dan:139 Fay');
    this.office = new Office({ teamSize: 2, games: 3, ...rules }, both, { lanes: ['1', '2'] });
    this.office.must({ type: 'scheduleWeek', week: 2, teams: [1, 2] });
  }

  private moment = () => ({ at: ++this.clock, version: this.clock, newId: () => `id-${++this.clock}` });
  private card = () => cardOf(this.office.league, ++this.clock, 2, this.office.league.weeks[1].seatings[0]);

  start() {
    this.tellLeague({ type: 'startWeek', week: 2 });
    const [{ party, lanes, firstGame: gameNumber }] = this.office.league.weeks[1].seatings;
    const card = this.card();
    const slots = card.sides.map((side) => slotsFor(lineUpIn(side, gameNumber), this.moment().newId));
    this.store({ type: 'MeetingSeated', league: 'l', week: 2, party, lanes, gameNumber, card, slots });
  }

  tellLeague(given) {
    const command = 'party' in given ? given : checkInLeague(given);
    const event = decideInLeague(this.office.state, command, this.moment());
    if (!event?.type) return;
    this.office.state = evolveLeague(this.office.state, event, this.moment());
    if (event.type === 'SheetReported' || affectedBy(this.office.league, event).length > 0)
      this.tellLane({ type: 'updateMeeting', party: this.lane.party.id, card: this.card() });
  }

  tellLane(given) {
    const event = decide(this.lane, given.card ? given : check({ alley: '1', ...given }), this.moment());
    if (event?.type) this.store(event);
  }

  private store({ type, ...data }) {
    const event = { type, ...events[type].parse(data) };
    const [before, moment] = [this.lane, this.moment()];
    this.lane = evolve(before, event, moment);
    for (const { task } of tasks({ before, after: this.lane, event, at: moment.at }))
      this.tellLeague(task.data.report);
  }

  act({ what, team, position, game, who, typed, pins, week }) {
    const bowler = names[team][who];
    const sheet = this.lane.party?.bowlers.find(({ name }) => name === bowler);
    const bowl = ({ name }, balls) => {
      for (let ball = 0; ball < balls; ball++) this.tellLane({ type: 'roll', name, pins });
    };
    const written = readScore(typed);
    const score = written && { ...written, bowler: written.kind === 'VACANT' ? undefined : bowler };
    const lineUp = [
      { bowler, kind: typed === 'A' ? 'ABSENT' : 'BOWLED' },
      { bowler: names[team][(who + 1) % 3] },
    ];
    if (what === 'type')
      this.tellLeague({ type: 'amendScores', scores: [{ week, team: team + 1, game, position, score }] });
    if (what === 'line up') this.tellLeague({ type: 'setLineUp', week: 2, team: team + 1, lineUp });
    if (!this.lane.party) return;
    if (what === 'finish') for (const each of this.lane.party.bowlers) bowl(each, 20);
    if (what === 'next') this.tellLane({ type: 'nextGame' });
    if (what === 'bowl' && sheet) bowl(sheet, game * 7);
    if (what === 'undo') this.tellLane({ type: 'undoRoll', name: bowler });
    if (what === 'void' && sheet) this.tellLane({ type: 'voidGame', id: sheet.id });
  }
}

const upTo = (min, max) => fc.integer({ min, max });
const act = fc.record({
  what: fc.constantFrom(
    'type',
    'type',
    'type',
    'line up',
    'finish',
    'finish',
    'next',
    'bowl',
    'undo',
    'void',
  ),
  ...{ team: upTo(0, 1), position: upTo(1, 2), game: upTo(1, 3), who: upTo(0, 2), pins: upTo(0, 4) },
  week: fc.constantFrom(1, 2, 2, 2),
  typed: fc.constantFrom('201', '99', 'T150', 'A', 'V', ''),
});
const rules = fc.record({
  legalLineUp: upTo(1, 2),
  handicap: fc
    .constantFrom('INDIVIDUAL', 'TEAM_DIFFERENCE')
    .map((method) => ({ base: 200, percent: 90, method })),
});

test("a pair's screens have the league's scores and totals, whatever is typed, bowled or mended", () => {
  let wholeGames = 0;
  const compare = ({ lane: { party }, office }) => {
    const now = party.gameNumber;
    const games = [1, 2].map((team) => office.side(2, team).games.slice(0, now));
    for (const [side, shown] of viewMeeting(party, party.pair).sides.entries()) {
      const [earlier, game] = [games[side].slice(0, now - 1), games[side][now - 1]];
      for (const { position, kind, pins, handicap } of shown.positions.length > 0 ? (game?.scores ?? []) : [])
        expect(shown.positions[position - 1]).toMatchObject({ kind, pins, handicap });
      const series = sum(earlier, ({ scratch, handicap }) => scratch + handicap);
      expect(shown.seriesWithHandicap).toBe(series + shown.scratch + shown.handicap);
      expect(teams(party)[side].seriesTotalWithHandicap).toBe(shown.seriesWithHandicap);
      for (const { bowler: sheet } of shown.positions.filter(({ bowler }) => bowler)) {
        const { number } = office.bowler(sheet.name);
        const own = earlier.flatMap(({ scores }) => scores.find((each) => each.bowler === number) ?? []);
        expect(sheet.previousGamesWithHandicap.filter((total) => total !== null)).toEqual(
          own.filter(({ kind }) => kind !== 'ABSENT').map(({ pins, handicap }) => pins + handicap),
        );
      }
      if (!games.every((each) => each[now - 1]?.complete)) continue;
      wholeGames++;
      expect(shown).toMatchObject({
        scratch: game.scratch,
        handicap: game.handicap,
        forfeits: game.forfeited,
      });
    }
  };
  const acts = (maxLength) => fc.array(act, { maxLength, size: 'max' });
  const property = fc.property(rules, acts(8), acts(20), (terms, before, during) => {
    const night = new Night(terms);
    for (const each of before) night.act(each);
    night.start();
    for (const each of during) {
      night.act(each);
      compare(night);
    }
  });
  fc.assert(property, { seed: 20, numRuns: 40 });
  expect(wholeGames).toBeGreaterThan(100);
});

test('a game that is typed into the position of a team-mate is not bowled again, and they bowl in its place', () => {
  const night = new Night({});
  night.act({ what: 'type', week: 2, team: 0, game: 1, position: 1, who: 1, typed: '201' });
  night.start();
  night.act({ what: 'finish', team: 0, typed: '', pins: 1 });
  expect(night.office.side(2, 1).games[0].scores).toMatchObject([
    { bowler: 2, pins: 201 },
    { bowler: 1, pins: 20 },
  ]);
});

test("a postponed meeting's sheet renews the cards of a later week", () => {
  const night = new Night({});
  night.start();
  const cardsAfter = (week) => affectedBy(night.office.league, { type: 'SheetReported', week });
  expect([cardsAfter(1), cardsAfter(2)]).toEqual([[{ week: 2, party: night.lane.party.id }], []]);
});
