// A venue with the largest of everything, for a stranger to ask about.
import { MongoClient } from 'mongodb';
import { randomUUID } from 'node:crypto';
import { entryId } from '../../dist/database/journal/stored-entry.js';
import { post } from '../placar.js';
import { archivedGame } from '../work/archive.js';
import { seedPeople } from '../work/people.js';
import { seedStays } from '../work/stays.js';
import { times } from './line.js';

/** A season of 17,280 scores, and the largest that the rules allow. */
export const leagues = {
  season: { teams: 36, teamSize: 5, games: 3, weeks: 32 },
  largest: { teams: 64, teamSize: 8, games: 8, weeks: 60 },
};

const nameOf = (team, position) => `Bowler ${team + 1}.${position + 1}`;

export function createLeague(url, id, { teams, teamSize, games, weeks }) {
  const bowlersOf = (team) => times(teamSize, (position) => `{ name: "${nameOf(team, position)}" }`);
  const sides = times(teams, (team) => `{ name: "Team ${team + 1}", bowlers: [${bowlersOf(team)}] }`);
  return post(
    url,
    `mutation { createLeague(id: "${id}", name: "League", teams: [${sides}], weeks: ${weeks}, rules: { teamSize: ${teamSize},
      games: ${games}, handicap: { base: 220, percent: 90 }, points: { bowlerGame: 1, bowlerSeries: 1 } }) { id } }`,
  );
}

export async function uploadScores(url, id, { teams, teamSize, games }, weeks) {
  const pins = (...keys) => 100 + (keys.reduce((sum, key) => 31 * sum + key) % 150);
  const row = (week, team, position) =>
    [week + 1, nameOf(team, position), ...times(games, (game) => pins(week, team, position, game))].join();
  const rows = weeks.flatMap((week) =>
    times(teams, (team) => times(teamSize, (each) => row(week, team, each))),
  );
  const body = [
    ['Week', 'Bowler', ...times(games, (game) => `Game ${game + 1}`)].join(),
    ...rows.flat(),
  ].join('\n');
  const reply = await fetch(`${url}/bowling/leagues/${id}/scores`, { method: 'POST', body });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

export async function seedLeague(url, id) {
  const size = leagues[id];
  await createLeague(url, id, size);
  const weeks = times(size.weeks, (week) => week);
  const inFile = Math.floor(30_000 / (size.teams * size.teamSize * size.games));
  while (weeks.length > 0) await uploadScores(url, id, size, weeks.splice(0, inFile));
}

/** 1,000 characters in 50 guilds each. */
async function seedArena(database) {
  const character = { key: null, name: '🎳'.repeat(7), position: { x: 0, y: 0 }, health: 1000 };
  const events = [
    ...times(1000, (n) => [
      'CharacterCreated',
      { id: `main:${n + 1}`, ...character, fighter: 'MELEE', level: 1 },
    ]),
    ...times(50_000, (n) => [
      'GuildJoined',
      { character: `main:${Math.floor(n / 50) + 1}`, guild: `g${n % 50}` },
    ]),
  ];
  await database.collection('events').insertMany(
    events.map(([type, data], n) => {
      const key = { stream: 'rpg:main', version: n + 1 };
      return {
        _id: entryId(key),
        ...key,
        at: new Date(),
        type,
        data: JSON.stringify(data),
        requestId: randomUUID(),
      };
    }),
  );
}

/** 50,000 games of one bowler. */
async function seedHistory(url, database) {
  for (let ball = 0; ball < 20; ball++)
    await post(
      url,
      `mutation { roll(alley: "pro", name: "Pro", ${ball % 2 ? 'pins: 1' : 'standing: [7, 10]'}) { accepted } }`,
    );
  const games = database.collection('bowlingGames');
  const game = await games.findOne();
  await games.insertMany(
    times(49_999, (n) => ({ ...game, _id: `g${n}`, sortKey: `${String(n).padStart(15, '0')} g${n}` })),
  );
}

/** A Swiss of 256 after nine rounds. */
async function seedTournament(url) {
  const field = times(256, (n) => `{ name: "E${n}", rating: ${2400 - 5 * n} }`);
  await post(
    url,
    `mutation { createTournament(id: "open", name: "Open", system: SWISS, variant: INTERNATIONAL, rounds: 11,
      overTheBoard: true, entrants: [${field}]) { id } }`,
  );
  for (let round = 1; round <= 9; round++) {
    await post(url, 'mutation { pairRound(tournament: "open") { id } }');
    const result = (board) => ['WHITE_WON', 'BLACK_WON', 'DRAW'][(board * board + round) % 3];
    const score = (board) =>
      post(
        url,
        `mutation { setBoardResult(tournament: "open", round: ${round}, board: ${board}, result: ${result(board)}) { id } }`,
      );
    await Promise.all(times(128, (index) => score(index + 1)));
  }
}

/** A long game that has been analysed. Gives its id. */
async function seedAnalysis(url) {
  const { id } = (
    await post(
      url,
      'mutation { createMatch(variant: INTERNATIONAL, white: { bot: 1 }, black: { bot: 1 }) { id } }',
    )
  ).createMatch;
  const until = async (field, holds) => {
    while (!holds((await post(url, `{ match(id: "${id}") { ${field} } }`)).match))
      await new Promise((resolve) => setTimeout(resolve, 200));
  };
  await until('result', ({ result }) => result);
  await post(url, `mutation { analyseMatch(match: "${id}") { id } }`);
  await until('analysis { finished }', ({ analysis }) => analysis.finished);
  return id;
}

/** Gives the ids that the server chose. */
export async function seed(url, databaseUrl) {
  const client = await MongoClient.connect(databaseUrl);
  const database = client.db();
  await Promise.all([
    seedArena(database),
    seedHistory(url, database),
    seedPeople(database, 0, 10_000),
    seedStays(database, 366),
  ]);
  await client.close();
  while (!(await post(url, '{ arena { version } }').catch(() => undefined)));
  for (const id of Object.keys(leagues)) await seedLeague(url, id);
  await seedTournament(url);
  await post(
    url,
    `mutation { importPdn(pdn: ${JSON.stringify(times(500, archivedGame).join(''))}) { __typename } }`,
  );
  for (let table = 0; table < 400; table++) await post(url, `mutation { eightsJoin(name: "Ana") { id } }`);
  for (let party = 0; party < 200; party++)
    await post(url, `mutation { addWaiting(name: "Party ${party}", bowlers: 4) { id } }`);
  return { match: await seedAnalysis(url) };
}
