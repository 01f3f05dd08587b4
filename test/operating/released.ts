import { BSON } from 'mongodb';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freshDatabaseUrl, withDatabase } from '../support/database.ts';
import { documentsIn } from '../support/journal.ts';

/** What the last release of a storage format stored and answered, as scripts/release/record.js kept it. */
export function released(format) {
  const read = (name) => readFileSync(join(__dirname, `../fixtures/format-${format}`, name), 'utf8');
  return {
    format,
    ...JSON.parse(read('answers.json')),
    export: read('export.jsonl'),
    /** Every collection as that release left it, with its indexes. */
    async database() {
      const url = freshDatabaseUrl();
      await withDatabase(url, async (db) => {
        for (const line of read('collections.ejson').trim().split('\n')) {
          const { name, indexes, documents } = BSON.EJSON.parse(line);
          await db.command({ createIndexes: name, indexes });
          if (documents.length > 0) await db.collection(name).insertMany(documents);
        }
      });
      return url;
    },
  };
}

export const storage = async (url) => (await documentsIn(url, 'meta'))[0];

async function expectAnswers(operator, { format, matches, answers, repeats }) {
  // The quick match runs out of time within seconds of the start, and then joins the finished ones.
  const withoutQuickMatch = (data) => {
    const nodes = data.matches?.nodes.filter(({ id }) => id !== matches.quick);
    return nodes ? { ...data, matches: { ...data.matches, nodes } } : data;
  };
  // Format 1 wrote no Date in the PDN of a played game.
  const asThen = (data) =>
    JSON.parse(JSON.stringify(data), (name, value) =>
      name === 'pdn' && format === 1 ? value.replace(/^\[Date ".*\n([^]*\[PlacarAdded ")Date /, '$1') : value,
    );
  for (const { query, data } of [...answers, ...repeats])
    expect({ query, data: withoutQuickMatch(asThen(await operator.call(query))) }).toEqual({ query, data });
}

async function expectPlayToGoOn(operator, { matches }) {
  const follow = (id) =>
    operator.follow(`subscription { match(id: "${id}") { ending moves { side } clock { whiteMs } } }`);
  await follow(matches.computer).until(({ match }) => match.moves.length === 2);
  const { match: slow } = await follow(matches.slow).until(({ match }) => match.clock.whiteMs < 600_000);
  expect(slow.ending).toBeNull();
  expect(slow.clock.whiteMs).toBeGreaterThan(500_000);
  expect((await follow(matches.quick).until(({ match }) => match.ending)).match.ending).toBe('TIME');
}

/** The feed has each result of the past once, and then the quick match's. */
async function expectFeed(operator, { format, matches, results }) {
  const feed = operator.follow('subscription { results { number at type data } }');
  await feed.until(({ results }) => results.data.match === matches.quick);
  const before = feed.seen.map(({ results }) => results).slice(0, -1);
  if (format === 1) expect(before.filter(({ type }) => type.startsWith('BowlingGame'))).toHaveLength(6);
  else expect(before).toMatchObject(results);
}

async function expectTokens(server, { format, matches, tokens }) {
  const { revoked, ...good } = tokens;
  const roll = 'roll(alley: "3", name: "Cid", pins: 1) { accepted }';
  const refusal = async (token, field) => (await server.as(token).refusal(`mutation { ${field} }`)).code;
  if (format === 1) {
    for (const token of Object.values(tokens)) expect(await refusal(token, roll)).toBe('UNAUTHENTICATED');
    return;
  }
  expect(await refusal(revoked, roll)).toBe('UNAUTHENTICATED');
  const lineUp = (team, ...names) =>
    `setLineUp(league: "tuesday", week: 3, team: ${team}, lineUp: [${names.map((name) => `{ bowler: "${name}" }`)}]) { id }`;
  const rights = {
    desk: ['createPerson(name: "Noa") { id }', 'grantRole(role: DESK) { id }'],
    lane: [roll, 'clearLane(alley: "2") { cleared }'],
    party: ['João', 'Bia'].map((name) => `roll(alley: "2", name: "${name}", pins: 1) { accepted }`),
    side: [
      `move(match: "${matches.slow}", side: WHITE, from: "23", to: "19", ifVersion: 2) { match { id } }`,
      `resign(match: "${matches.slow}", side: BLACK) { id }`,
    ],
    character: ['leaveGuild(character: "ana", guild: "Corujas") { id }', 'clearArena { id }'],
    captain: [lineUp(1, 'Gil', 'Rita'), lineUp(2, 'Lia', 'Davi')],
    person: ['challenge(variant: RUSSIAN) { id }', roll],
  };
  for (const [name, token] of Object.entries(good)) {
    const [allowed, forbidden] = rights[name];
    await server.as(token).call(`mutation { ${allowed} }`);
    expect([name, await refusal(token, forbidden)]).toEqual([name, 'FORBIDDEN']);
  }
}

/** The server answers as the release did, and its clocks, computers, feed, tokens and request ids carry on. */
export async function expectWhole(server, release) {
  const operator = server.as(release.key);
  await expectAnswers(operator, release);
  await expectPlayToGoOn(operator, release);
  await expectFeed(operator, release);

  const idsOf = async (list) => (await operator.call(`{ all: ${list} { nodes { id } } }`)).all.nodes;
  const finished = await idsOf('matches(status: FINISHED)');
  expect(finished.length).toBeGreaterThan(1);
  expect(await idsOf('archive')).toEqual(expect.arrayContaining(finished));

  await expectTokens(server, release);
  const indexes = await withDatabase(server.databaseUrl, (db) => db.collection('grants').indexes());
  expect(indexes.filter((index) => 'expireAfterSeconds' in index)).toMatchObject([{ key: { keptUntil: 1 } }]);
  const { imported: _imported, ...record } = await storage(server.databaseUrl);
  expect(record).toEqual({ _id: 'storage', format: 3 });
}
