import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { averageOf, nextBall, type Frame } from './ball.ts';
import { between, chance } from '#commands/demo/chance.ts';
import { addDays, clockTime } from '#contract/days.ts';

export const leagueId = 'city-trios';
export const leagueLanes = ['13', '14', '15', '16', '17', '18'];

const [weeks, typedWeeks, games] = [20, 9, 3];

/** Each bowler's skill, from 0 to 1. */
const teams: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  'Pin Pals': { 'Alice Prado': 0.8, 'Beto Lima': 0.5, 'Carla Nunes': 0.6 },
  'Split Happens': { 'Dani Rocha': 0.7, 'Edu Matos': 0.35, 'Fabi Costa': 0.65 },
  'Os Canaletas': { 'Gil Souza': 0.3, 'Helena Dias': 0.55, 'Ivo Torres': 0.45 },
  'Night Owls': { 'Júlia Reis': 0.9, 'Kai Moura': 0.6, 'Lia Franco': 0.4 },
  'Spare Parts': { 'Max Teles': 0.5, 'Noemi Paz': 0.75, 'Olavo Cruz': 0.55 },
  'Lucky Strikes': { 'Paula Melo': 0.65, 'Quim Leal': 0.45, 'Rita Assis': 0.85 },
};
const skills = new Map(Object.values(teams).flatMap((bowlers) => Object.entries(bowlers)));

const createPerson = 'mutation ($name: String!) { createPerson(name: $name, note: "City Trios") { id } }';
const create = `mutation ($teams: [LeagueTeamInput!]!, $lanes: [ID!]!) {
  createLeague(id: "${leagueId}", name: "City Trios", teams: $teams, lanes: $lanes, weeks: ${weeks}, positionRounds: [${weeks}],
    substitutes: [{ name: "Sara Viana", enteringAverage: 150 }], rules: { teamSize: 3, handicap: { base: 220, percent: 90 } }) { id }
}`;
const amend = `mutation ($scores: [ScoreAmendment!]!) { amendScores(league: "${leagueId}", scores: $scores) { id } }`;
const setDates = `mutation ($first: String!, $time: String) { setLeagueDates(league: "${leagueId}", first: $first, time: $time) { id } }`;
const start = `mutation ($week: Int!) { startWeek(league: "${leagueId}", week: $week) { id } }`;
const season = `{ league(id: "${leagueId}") { latestWeek { number meetings { seating lanes } } } }`;
const look = `query ($alley: ID!) { scoreboard(alley: $alley) {
  finished gameNumber meeting { league } lanes { alley up { name frames { marks deliveries { pins standing } } } }
} }`;
const pinfall = `mutation ($alley: ID!, $standing: [Int!], $foul: Boolean! = false) { pinfall(alley: $alley, standing: $standing, foul: $foul) { accepted } }`;
const end = (how: string) => `mutation ($alley: ID!) { ${how}(alley: $alley) { version } }`;

interface Season {
  readonly league: {
    latestWeek: { number: number; meetings: { seating: string | null; lanes: string[] }[] } | null;
  } | null;
}

interface Pair {
  readonly finished: boolean;
  readonly gameNumber: number;
  readonly meeting: unknown;
  readonly lanes: { alley: string; up: { name: string; frames: Frame[] } | null }[];
}

async function setUp(api: Api): Promise<void> {
  const member = async ([name, skill]: [string, number]) => ({
    name,
    enteringAverage: averageOf(skill),
    person: (await api<{ createPerson: { id: string } }>(createPerson, { name })).createPerson.id,
  });
  const sides = Object.entries(teams).map(async ([name, bowlers]) => ({
    name,
    bowlers: await Promise.all(Object.entries(bowlers).map(member)),
  }));
  await api(create, { teams: await Promise.all(sides), lanes: leagueLanes });
  const scores = [];
  for (let week = 1; week <= typedWeeks; week++)
    for (const [team, bowlers] of Object.values(teams).entries())
      for (const [position, [bowler, skill]] of Object.entries(bowlers).entries()) {
        const absent = chance(0.06);
        for (let game = 1; game <= games; game++) {
          const score = absent
            ? { bowler, kind: 'ABSENT' }
            : { bowler, pins: averageOf(skill) + between(-25, 25) + between(-25, 25) };
          scores.push({ week, team: team + 1, game, position: position + 1, score });
        }
      }
  await api(amend, { scores });
  // The next week's night began on this hour, so that the desk's timeline has it.
  const { server } = await api<{ server: { timeZone: string } }>('{ server { timeZone } }');
  const [today = '', time = ''] = clockTime(Date.now(), server.timeZone).split(' ');
  await api(setDates, { first: addDays(today, -7 * typedWeeks), time: `${time.slice(0, 2)}:00` });
}

/** A ball on each lane of a pair where someone is up, or what follows a game. */
async function bowlOn(api: Api, alley: string): Promise<void> {
  const { scoreboard: pair } = await api<{ scoreboard: Pair | null }>(look, { alley });
  if (!pair?.meeting) return;
  if (pair.finished) await api(end(pair.gameNumber < games ? 'nextGame' : 'clearLane'), { alley });
  for (const { alley: lane, up } of pair.lanes)
    if (up) await api(pinfall, { alley: lane, ...nextBall(skills.get(up.name) ?? 0.5, up.frames.at(-1)) });
}

/** A league in mid-season, whose nights are bowled by sensor. */
export function runLeague(api: Api): void {
  // The first game is bowled with no pause, so that the night has points to show.
  let hurriedTurns = 75;
  void keepPlaying(async () => {
    const { league } = await api<Season>(season);
    const week = league?.latestWeek;
    const pairs = week?.meetings.filter(({ seating }) => seating === 'ON_LANES') ?? [];
    if (!league) await setUp(api);
    else if (pairs.length > 0) await Promise.all(pairs.map(({ lanes: [alley = ''] }) => bowlOn(api, alley)));
    else await api(start, { week: Math.min((week?.number ?? 0) + 1, weeks) });
    return hurriedTurns-- > 0 ? 0 : between(2500, 4000);
  });
}
