// The lists of the desk, of developers' tables and of what can be taken back, made through the API.
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { timed } from '../bad-days/scene.js';
import { openLine, times } from '../load/line.js';
import { median, startPlacar } from '../placar.js';
import { archivedGame } from './archive.js';

/** So many come first, and are what a filter has to find behind all the rest. */
const rare = 60;
const [dayMs, reservedADay] = [86_400_000, 20];
const firstDay = (Math.floor(Date.now() / dayMs) + 2) * dayMs;
const day = (index) => new Date(firstDay + index * dayMs).toISOString().slice(0, 10);

const team = (name) => `{ name: "${name}", bowlers: [{ name: "${name} 1" }] }`;

/** Makes the nth of everything. `regular` is a person who sat at the first tables. */
async function makeOne(change, n, regular) {
  const isRare = n < rare;
  const league = (id) =>
    change(
      `createLeague(id: "${id}", name: "L", teams: [${team('A')}, ${team('B')}], weeks: 2, rules: { teamSize: 1 }) { id }`,
    );
  await league(`kept${n}`);
  if (isRare) await change(`updateLeague(league: "kept${n}", changes: { archived: true }) { id }`);
  await league(`gone${n}`);
  await change(`deleteLeague(league: "gone${n}")`);
  const { id } = await change(`createPerson(name: "Person ${n}") { id }`);
  await change(isRare ? `grantEntry(arena: "a${n}") { id }` : `grant(game: BOWLING, id: "${n}") { id }`);
  await change(`removePerson(id: "${id}")`);
  await change(`eightsJoin(name: "Ana", unlisted: true, ${isRare ? `person: "${regular}"` : ''}) { id }`);
  await change('eightsJoin(name: "Bia") { id }');
  if (isRare) await change('createMatch { id }');
  const imported = await change(`importPdn(pdn: ${JSON.stringify(archivedGame(n))}) { import }`);
  if (n % 2 === 0) {
    const from = new Date(firstDay + Math.floor(n / 2 / reservedADay) * dayMs + dayMs / 2).toISOString();
    await change(
      `reserve(name: "R${n}", lanes: ["${((n / 2) % reservedADay) + 1}"], from: "${from}", minutes: 60) { id }`,
    );
  }
  return imported.import;
}

const listsOf = ({ regular, firstImport }) => ({
  'deleted leagues': 'deletedItems(game: LEAGUE) { nodes { id } }',
  'archived leagues': 'leagues(archived: true) { nodes { id } }',
  'removed people': 'removedPeople { nodes { id } }',
  'entry codes': 'grants(kind: ENTRY) { nodes { id } }',
  imports: 'imports { nodes { id } }',
  "an import's games": `import(id: "${firstImport}") { matches { nodes { id } } }`,
  'matches that were not imported': 'matches(imported: false) { nodes { id } }',
  "a day's reservations": `reservations(day: "${day(3)}") { id }`,
  'open tables': 'eightsList { nodes { id } }',
  "a person's tables": `person(id: "${regular}") { tables { nodes { __typename } } }`,
  "the inspector's games": 'inspectGame(game: "eights") { games { nodes { __typename } } }',
});

async function fill(databaseUrl, size) {
  const key = randomUUID();
  const server = await startPlacar(databaseUrl, [], undefined, {
    PLACAR_API_KEY: key,
    PLACAR_LANES: `1-${reservedADay}`,
    PLACAR_TIME_ZONE: 'UTC',
    PLACAR_LOAD: fileURLToPath(new URL('../peers/eights-on-placar.js', import.meta.url)),
  });
  const line = await openLine(server.url, { token: key });
  const change = async (field) =>
    JSON.parse(await line.call(`mutation { made: ${field} }`)).payload.data.made;
  const regular = (await change('createPerson(name: "Regular") { id }')).id;
  const firstImport = await makeOne(change, 0, regular);
  let next = 1;
  const work = async () => {
    while (next < size) await makeOne(change, next++, regular);
  };
  await Promise.all(times(24, work));
  return { server, line, lists: listsOf({ regular, firstImport }) };
}

/** The median milliseconds of each list, on databases with so many of everything. The sizes take turns. */
export async function newerLists(urlOf, sizes) {
  const venues = [];
  for (const size of sizes) venues.push(await fill(urlOf(`lists${size}`), size));
  const figures = sizes.map(() => ({}));
  for (const name of Object.keys(venues[0].lists)) {
    const taken = sizes.map(() => []);
    for (let turn = 0; turn < 150; turn++)
      for (const [index, { line, lists }] of venues.entries()) {
        let reply;
        taken[index].push(await timed(async () => (reply = await line.call(`{ ${lists[name]} }`))));
        if (!reply.includes('[{')) throw new Error(`The list of ${name} is empty.`);
      }
    for (const [index, each] of taken.entries()) figures[index][name] = median(each.slice(50));
  }
  for (const { line } of venues) line.close();
  await Promise.all(venues.map(({ server }) => server.stop()));
  return figures;
}
