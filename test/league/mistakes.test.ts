import fc from 'fast-check';
import { Refusal } from '../../src/contract/refusal.ts';
import { numberNamed, numbersOf } from '../../src/games/bowling/league/rules/lookups.ts';
import { lineUpOf } from '../../src/games/bowling/league/rules/line-up.ts';
import { answersOf } from './answers.ts';
import { Office } from './office.ts';

const weeks = 5;
const upTo = (max, min = 1) => fc.integer({ min, max });

const seasons = fc.record({
  teams: upTo(5, 2),
  teamSize: upTo(2),
  games: upTo(2),
  handicap: fc.constantFrom(
    null,
    { base: 180, percent: 90, least: -30 },
    { base: 200, percent: 80, method: 'TEAM_DIFFERENCE' },
  ),
  positionRound: upTo(weeks, 2),
  /** The mistake is made when this is the week to bowl. */
  week: fc.constantFrom(1, 1, 1, 2, 3, 4, 5),
  team: upTo(60),
  quits: fc.boolean(),
  seed: fc.nat(),
});

const side = (name, size) => ({
  name,
  bowlers: Array.from({ length: size }, (_, index) => ({
    name: `${name} ${index + 1}`,
    enteringAverage: index === 0 ? 140 + 7 * name.charCodeAt(0) - 7 * 65 : undefined,
  })),
});

function open({ teams, teamSize, games, handicap, positionRound }, twinAt = undefined) {
  const sides = [...'ABCDE'].slice(0, teams).map((name) => side(name, teamSize));
  if (twinAt) sides.splice(twinAt, 0, side('Twin', teamSize));
  return new Office({ teamSize, games, handicap, points: { bowlerGame: 0.5 } }, sides, {
    weeks,
    positionRounds: [positionRound],
    substitutes: [{ name: 'Sub' }],
    lanes: [...'12345678'],
  });
}

/** A team's scores by its line-up. They go by its name, so that twins bowl alike whatever their numbers. */
function scoresFor({ league }, { seed, games }, week, team) {
  const pinsOf = (text) =>
    [...text].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 1009, seed % 1009);
  return Array.from({ length: games }, (_, game) =>
    lineUpOf(league, league.weeks[week - 1], team).map(({ kind, bowler }, index) => {
      const name = league.bowlers[bowler - 1]?.name;
      const pins = 100 + (pinsOf(`${week} ${game} ${name}`) % 90);
      const score = !name
        ? { kind }
        : pins % 9 === 0
          ? { bowler: name, kind: 'ABSENT' }
          : { bowler: name, pins };
      return { week, team, game: game + 1, position: index + 1, score };
    }),
  ).flat();
}

function bowl(office, season, week) {
  const teams = office.schedule(week).filter(Boolean);
  office.must({
    type: 'amendScores',
    scores: teams.flatMap((team) => scoresFor(office, season, week, team)),
  });
}

const amend = (scores, more = {}) => ({ type: 'amendScores', scores, ...more });
const cleared = (scores) => amend(scores.map((each) => ({ ...each, score: null })));

/** Each gives the commands that make it, and those that take it back. `past` is a week that has been bowled, if any has. */
const mistakes = {
  'a team added': ({ office }) => [
    [{ type: 'addTeam', team: side('Twin', 2) }],
    [{ type: 'removeTeam', team: office.league.teams.length + 1 }],
  ],
  'a team removed': ({ team }) => [[{ type: 'removeTeam', team }], [{ type: 'restoreTeam', team }]],
  'a team withdrawn': ({ team, week }) => [
    [{ type: 'withdrawTeam', team, fromWeek: week }],
    [{ type: 'withdrawTeam', team, fromWeek: null }],
  ],
  'a bowler added': ({ team }) => [
    [{ type: 'addBowler', team, bowler: { name: 'Twin' } }],
    [{ type: 'removeBowler', name: 'Twin' }],
  ],
  'a bowler removed': ({ name, bowler }) => [
    [{ type: 'removeBowler', name }],
    [{ type: 'restoreBowler', bowler }],
  ],
  'a bowler typed twice, and scored': ({ office, season, team, past, name }) => {
    const scores = scoresFor(office, season, past, team).filter(({ score }) => score.bowler === name);
    const twin = scores.map((each) => ({ ...each, score: { ...each.score, bowler: 'Twin' } }));
    return [
      [{ type: 'addBowler', bowler: { name: 'Twin' } }, season.week > 1 && amend(twin)],
      [{ type: 'mergeBowlers', keep: name, drop: 'Twin' }],
    ];
  },
  'two bowlers merged': ({ name, bowler }) => [
    [{ type: 'mergeBowlers', keep: 'Sub', drop: name }],
    [{ type: 'restoreBowler', bowler }],
  ],
  'a week started': ({ late }) => [
    [{ type: 'startWeek', week: late }],
    [{ type: 'takeBackWeek', week: late }],
  ],
  'a week started and scored': ({ office, season, team, late }) => {
    const scores = scoresFor(office, season, late, team);
    return [
      [{ type: 'startWeek', week: late }, amend(scores)],
      [cleared(scores), { type: 'takeBackWeek', week: late }],
    ];
  },
  'scores typed into a later week': ({ office, season, team, late }) => {
    const scores = scoresFor(office, season, late, team);
    return [[amend(scores)], [cleared(scores)]];
  },
  'a file of scores': ({ office, season, team, past, late }) => {
    const wrong = { ...season, seed: season.seed + 1 };
    const scores = [...new Set([past, late])].flatMap((week) => scoresFor(office, wrong, week, team));
    return [[amend(scores, { file: true })], [{ type: 'undoImport' }]];
  },
  'a file of bowlers': ({ team, name }) => {
    const rows = [
      { name, team: null, enteringAverage: 99 },
      { name: 'Sub', team, place: 1 },
      { name: 'Twin', team },
    ];
    return [[{ type: 'mergeRoster', rows }], [{ type: 'undoImport' }]];
  },
  'a forfeit': ({ team, past, late, season }) => {
    const forfeit = { type: 'declareForfeit', team, week: season.seed % 2 ? past : late };
    return [[forfeit], [{ ...forfeit, forfeit: false }]];
  },
  'points adjusted': ({ team, past }) => {
    const adjust = { type: 'adjustPoints', team, week: past, reason: 'Late' };
    return [[{ ...adjust, points: -2.5 }], [{ ...adjust, points: 0 }]];
  },
  'dates set': () => [[{ type: 'setLeagueDates', first: '2027-01-05' }], [{ type: 'clearLeagueDates' }]],
  'the league deleted': () => [[{ type: 'deleteLeague' }], [{ type: 'restoreLeague' }]],
};

/** Twins play one season, and only the hasty one does what `slip` does. Gives how often it did. */
function playTwins(slip, twinAt = () => undefined) {
  let slips = 0;
  const property = fc.property(seasons, (season) => {
    const twins = [open(season), open(season, twinAt(season))];
    const [careful, hasty] = twins;
    for (let week = 1; week <= weeks; week++) {
      const isDue = twinAt(season) ? week === 1 : week === season.week;
      if (isDue && slip(hasty, season)) {
        slips++;
        expect(answersOf(hasty.league)).toEqual(answersOf(careful.league));
      }
      for (const office of twins) {
        bowl(office, season, week);
        // The season goes on changing, on top of whatever the mistake has left.
        if (week === 2 && season.quits && season.teams > 2)
          office.must({ type: 'withdrawTeam', team: numberNamed(office.league.teams, 'C'), fromWeek: 3 });
        if (week === 3) office.must({ type: 'addTeam', team: side('Late', season.teamSize) });
      }
    }
    expect(answersOf(hasty.league)).toEqual(answersOf(careful.league));
  });
  fc.assert(property, { seed: 26, numRuns: 20 });
  return slips;
}

test.each(Object.keys(mistakes))('%s and taken back leaves the answers of a season without it', (kind) => {
  const slips = playTwins((office, season) => {
    const { league } = office;
    const past = Math.max(1, season.week - 1);
    const late = Math.min(weeks, season.week + (season.seed % 3));
    const teams = numbersOf(league.teams).filter((each) =>
      [past, late].every((week) => office.schedule(week).includes(each)),
    );
    const team = teams[season.team % teams.length];
    const [bowler] = league.teams[team - 1].bowlers;
    const given = { office, season, team, past, late, bowler, week: season.week };
    const [made, back] = mistakes[kind]({ ...given, name: league.bowlers[bowler - 1].name });
    const before = answersOf(league);
    const [first, ...more] = made.filter(Boolean);
    // What has results cannot be removed, so that mistake cannot be made.
    const refusal = office.run(first);
    if (refusal instanceof Refusal) {
      expect(refusal.details.reason).toMatch(/-has-|too-few-teams/);
      return false;
    }
    more.forEach((command) => office.must(command));
    if (office.league) expect(answersOf(office.league)).not.toEqual(before);
    back.forEach((command) => office.must(command));
    return true;
  });
  expect(slips).toBeGreaterThan(2);
});

test('a team typed twice among the first ones, and removed, leaves the answers of a season without it', () => {
  const twinAt = ({ teams, team }) => 1 + (team % teams);
  const remove = (office, season) => office.must({ type: 'removeTeam', team: twinAt(season) + 1 });
  expect(playTwins(remove, twinAt)).toBe(20);
});
