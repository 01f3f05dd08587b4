// Times the history queries with 10,000 stored games, then with 100,000: node bench/history.js
import { MongoClient } from 'mongodb';
import { median, post, withPlacar } from './placar.js';

const gamesEach = 100;
const queries = {
  'newest games': '{ bowlingGames { nodes { bowler { total } } } }',
  "a bowler's games": '{ bowlingGames(name: "b7") { nodes { bowler { total } } } }',
  "a lane's games": '{ bowlingGames(alley: "7") { nodes { bowler { total } } } }',
  "a bowler's statistics": '{ bowlerStats(name: "b7") { average leaves { times } } }',
  'high scores': '{ highScores { id } }',
  "the day's high scores": `{ highScores(since: "${new Date().toISOString()}") { id } }`,
};

await withPlacar(async ({ url, databaseUrl }) => {
  for (let ball = 0; ball < 20; ball++)
    await post(url, 'mutation { roll(alley: "1", name: "Ana", pins: 4) { accepted } }');
  const client = await MongoClient.connect(databaseUrl);
  const games = client.db().collection('bowlingGames');
  const sample = await games.findOne({}, { sort: { _id: 1 } });
  const copy = (n) => ({
    ...sample,
    _id: `g${n}`,
    sortKey: `${String(n).padStart(15, '0')} g${n}`,
    bowler: `b${Math.floor(n / gamesEach)}`,
    alley: String(n % 40),
    total: 60 + ((n * 7919) % 200),
  });

  const table = {};
  let stored = 0;
  for (const size of [10_000, 100_000]) {
    for (; stored < size; stored += 5000)
      await games.insertMany(Array.from({ length: 5000 }, (_, n) => copy(stored + n)));
    for (const [name, query] of Object.entries(queries)) {
      const times = [];
      for (let turn = 0; turn < 300; turn++) {
        const started = performance.now();
        await post(url, query);
        times.push(performance.now() - started);
      }
      table[name] = { ...table[name], [size]: Number(median(times.slice(150)).toFixed(2)) };
    }
  }
  for (const row of Object.values(table)) row.ratio = Number((row[100_000] / row[10_000]).toFixed(2));
  console.log('Median milliseconds, by games stored');
  console.table(table);
  await client.close();
});
