import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sortKeyOf, startsOf } from '../../dist/people/person/search.js';
import { rollsBeside, timed } from '../bad-days/scene.js';
import { median, metric, post, startPlacar } from '../placar.js';

const firstNames = ['Ana', 'João', 'Maria', 'José', 'Bruno', 'Carla', 'Diego', 'Érica', 'Paulo', 'Lúcia'];
const syllables = ['sil', 'va', 'san', 'tos', 'li', 'ma', 'per', 'ei', 'ra', 'cos', 'ta', 'nu', 'nes'];

/** A tenth of all people share each first name. */
function nameOf(n) {
  const word = (digits) => [...digits].map((digit) => syllables[parseInt(digit, 13)]).join('');
  return `${firstNames[n % 10]} ${word(((n * 7919) % 28_561).toString(13).padStart(4, '0'))}`;
}

export async function seedPeople(database, from, to) {
  const people = Array.from({ length: to - from }, (_, n) => ({ id: randomUUID(), name: nameOf(from + n) }));
  const events = people.map(({ id, name }) => ({
    _id: `person:${id}/0000000001`,
    stream: `person:${id}`,
    version: 1,
    at: new Date(),
    type: 'PersonCreated',
    data: JSON.stringify({ name }),
    requestId: randomUUID(),
    writer: 'seed',
  }));
  await database.collection('events').insertMany(events);
  await database
    .collection('people')
    .insertMany(
      people.map(({ id, name }) => ({ _id: id, sortKey: sortKeyOf(name, id), starts: startsOf(name) })),
    );
}

/** What is typed on the way to someone's name. */
const searches = {
  'a first letter': (name) => name.slice(0, 1),
  'a first name and two letters': (name) => name.slice(0, name.indexOf(' ') + 3),
  'a whole name': (name) => name,
  'a name that nobody has': (name) => `${name}x`,
};

/** The median milliseconds of each search, on databases with so many people. The sizes take turns. */
export async function peopleSearches(client, urlOf, sizes) {
  const servers = [];
  for (const size of sizes) {
    servers.push(await startPlacar(urlOf(`people${size}`)));
    for (let from = 0; from < size; from += 10_000)
      await seedPeople(client.db(`people${size}`), from, from + 10_000);
  }
  const figures = sizes.map(() => ({}));
  for (const [what, typed] of Object.entries(searches)) {
    const times = sizes.map(() => []);
    for (let n = 0; n < 300; n++) {
      const query = `{ people(search: "${typed(nameOf(n * 31))}", first: 6) { nodes { id name note } } }`;
      for (const [index, { url }] of servers.entries())
        times[index].push(await timed(() => post(url, query)));
    }
    for (const [index, each] of times.entries()) figures[index][`a search for ${what}`] = median(each);
  }
  await Promise.all(servers.map(({ stop }) => stop()));
  return figures;
}

/** Erases a name under a 512 MB heap, with rolls before it, beside it and after it. */
export async function erasure(databaseUrl, name) {
  const { url, stop } = await startPlacar(databaseUrl, ['--max-old-space-size=512']);
  const alone = () => rollsBeside(url, () => sleep(10_000));
  await alone();
  const before = await alone();
  let [seconds, bytes] = [0, 0];
  const beside = await rollsBeside(url, async () => {
    const started = performance.now();
    const { id } = (await post(url, `mutation { eraseName(name: "${name}") { id } }`)).eraseName;
    while (!(await post(url, `{ erasure(id: "${id}") { finished } }`)).erasure.finished) {
      bytes = Math.max(bytes, await metric(url, 'process_resident_memory_bytes'));
      await sleep(1000);
    }
    seconds = (performance.now() - started) / 1000;
  });
  const after = await alone();
  const { found } = (await post(url, `{ erasurePreview(name: "${name}") { found { count } } }`))
    .erasurePreview;
  await stop();
  if (found.length > 0) throw new Error('The erasure left the name.');
  const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;
  const rolls = (times) => ({ 'the median roll': median(times), 'the mean roll': mean(times) });
  return { seconds, megabytes: bytes / 1e6, alone: rolls([...before, ...after]), beside: rolls(beside) };
}
