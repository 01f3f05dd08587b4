import { median, post, renamed, startPlacar, withDatabase } from '../placar.js';
import { figure, printTable } from '../report.js';
import { archivedGame } from '../work/archive.js';

const sizes = [10_000, 100_000];
const [gamesInCall, turns] = [500, 400];

const searches = {
  'The newest': '',
  'A player': 'player: "jan7 visser7"',
  'A common name': 'player: "visser7"',
  'An event': 'event: "open 42"',
  'A month': 'from: "1991-03-01", to: "1991-03-31"',
  'A variant and a result': 'variant: ENGLISH, result: DRAW',
  'A player in an event': 'player: "jan7 visser7", event: "open 1"',
  Nobody: 'player: "nobody"',
};

async function fill(url, size) {
  for (let first = 0; first < size; first += gamesInCall) {
    const pdn = Array.from({ length: gamesInCall }, (_, index) => archivedGame(first + index)).join('');
    await post(url, `mutation { importPdn(pdn: ${JSON.stringify(pdn)}) { __typename } }`);
  }
}

async function timeSearch(servers, terms) {
  const query = `{ archive(first: 20, ${terms}) { nodes { id result playedOn black { name } white { name } } } }`;
  const times = servers.map(() => []);
  const found = [];
  for (let turn = 0; turn < turns; turn++)
    for (const [index, { url }] of servers.entries()) {
      const start = performance.now();
      found[index] = (await post(url, query)).archive.nodes.length;
      times[index].push(performance.now() - start);
    }
  const [small, large] = times.map((each) => median(each.slice(turns / 2)));
  return { found, small, large };
}

/** Two servers with archives of imported games, asked the same in turn. */
export const measureSearch = () =>
  withDatabase(async (databaseUrl) => {
    const servers = await Promise.all(sizes.map((size) => startPlacar(renamed(databaseUrl, `of${size}`))));
    try {
      for (const [index, { url }] of servers.entries()) await fill(url, sizes[index]);
      // The import has warmed the larger server more.
      for (const terms of Object.values(searches)) await timeSearch(servers, terms);
      const rows = [];
      for (const [name, terms] of Object.entries(searches))
        rows.push({ name, ...(await timeSearch(servers, terms)) });
      printTable(
        ['search', 'found', 'ms of 10,000', 'ms of 100,000', 'ratio'],
        rows.map(({ name, found, small, large }) => [
          name,
          found.join(', '),
          ...[small, large, large / small].map(figure),
        ]),
      );
      const worst = Math.max(...rows.map(({ small, large }) => large / small));
      return [['The worst search of 100,000, to 10,000', worst, 'at most', 1.5]];
    } finally {
      await Promise.all(servers.map(({ stop }) => stop()));
    }
  });
