import { buildSchema, getNamedType, isLeafType } from 'graphql';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freshId } from '../support/server.ts';
import { until } from '../support/until.ts';
import { bowlersIn, gamesIn, teamsIn } from './office.ts';

const mutations = buildSchema(readFileSync(join(__dirname, '../../schema.graphql'), 'utf8'))
  .getMutationType()
  .getFields();

/** A mutation's document, with a variable for each argument that is given. */
export function mutation(name, variables, fields = '__typename') {
  const args = mutations[name].args.filter((arg) => variables[arg.name] !== undefined);
  const list = (write) => args.map(write).join(', ');
  const selection = isLeafType(getNamedType(mutations[name].type)) ? '' : `{ ${fields} }`;
  return `mutation (${list((arg) => `$${arg.name}: ${arg.type}`)}) {
    answer: ${name}(${list((arg) => `${arg.name}: $${arg.name}`)}) ${selection}
  }`;
}

export const mutate = async (client, name, variables, fields = undefined) =>
  (await client.call(mutation(name, variables, fields), variables)).answer;

/** The code and reason with which a mutation is refused. */
export async function refused(client, name, variables) {
  const { code, details } = await client.refusal(mutation(name, variables), variables);
  return [code, details?.reason].filter(Boolean).join(' ');
}

export const doubles = { teamSize: 2, games: 2, handicap: { base: 200, percent: 90 } };

/** A league on a server. Unless told otherwise it is two doubles teams, on lanes of their own. */
export async function openLeague(client, more = {}) {
  const id = more.id ?? freshId();
  const lanes = more.lanes ?? [`${id}-1`, `${id}-2`];
  const teams = teamsIn('Ana:180 Bia:150', 'Cai:170 Dan:139');
  const given = {
    name: 'Tuesday',
    rules: doubles,
    teams,
    substitutes: bowlersIn('Eva:100'),
    weeks: 3,
    ...more,
  };
  await mutate(client, 'createLeague', { ...given, id, lanes });
  const read = async (fields) => (await client.call(`{ league(id: "${id}") { ${fields} } }`)).league;
  const change = (name, variables, fields = undefined) =>
    mutate(client, name, { league: id, ...variables }, fields);
  const letters = { ABSENT: 'A', VACANT: 'V', TEAM_ONLY: 'T', BOWLED: '' };

  /** Each team's games as text, such as "Ana 180, Bia A140". */
  async function scores(week = 1) {
    const { meetings } = (
      await read(`week(number: ${week}) { meetings { sides { games { scores { bowler kind pins } } } } }`)
    ).week;
    const written = ({ bowler, kind, pins }) => `${bowler ?? '-'} ${letters[kind]}${pins}`;
    return meetings.flatMap(({ sides }) =>
      sides.map(({ games }) => games.map((game) => game.scores.map(written).join(', '))),
    );
  }

  return {
    id,
    lanes,
    read,
    change,
    scores,
    record: (week, team, ...positions) =>
      change('recordScores', { week, team, games: gamesIn(...positions) }),
    start: async (week = 1) =>
      (
        await change('startWeek', { week }, `week(number: ${week}) { meetings { seating } }`)
      ).week.meetings.map(({ seating }) => seating),
    /** Waits for the lanes' word. */
    async expectScores(expected, week = 1) {
      const deadline = performance.now() + 20_000;
      await until(
        async () =>
          JSON.stringify(await scores(week)) === JSON.stringify(expected) || performance.now() > deadline,
      );
      expect(await scores(week)).toEqual(expected);
    },
  };
}

export const boardOn = async (client, alley, fields) =>
  (await client.call(`{ scoreboard(alley: "${alley}") { ${fields} } }`)).scoreboard;

export const upOn = async (client, alley) =>
  (await boardOn(client, alley, 'lanes { up { name } }')).lanes.map(({ up }) => up?.name ?? null);

/** Gives whose ball it was, or null. */
export const pinfall = async (client, alley, pins, requestId = undefined) =>
  (await mutate(client, 'pinfall', { alley, pins, requestId }, 'bowler { name }')).bowler?.name ?? null;

/** Bowls one game by sensor. Each ball takes its bowler's `pins`: 0 to 4, or 10. Gives each lane's balls. */
export async function bowlGame(client, lanes, pins) {
  const balls = lanes.map(() => []);
  const look = () => boardOn(client, lanes[0], 'finished lanes { up { name } }');
  for (let board = await look(); !board.finished; board = await look())
    await Promise.all(
      board.lanes.map(
        async ({ up }, lane) => up && balls[lane].push(await pinfall(client, lanes[lane], pins[up.name])),
      ),
    );
  return balls;
}
