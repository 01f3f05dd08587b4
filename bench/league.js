// What a league costs beside plain rolls: npm run bench:league
import { randomUUID } from 'node:crypto';
import { timed } from './bad-days/scene.js';
import { checkedCaller } from './clients/placar.js';
import { connect } from './clients/socket.js';
import { median, withPlacar } from './placar.js';
import { figure, printTable, printTargets } from './report.js';

const [teams, teamSize, games, weeks] = [36, 5, 3, 36];
const rounds = 7;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const nameOf = (team, position) => `Bowler ${team}.${position}`;

const record = `mutation ($league: ID!, $week: Int!, $team: Int!, $games: [[LeagueScoreInput!]!]!, $standings: Boolean!) {
  recordScores(league: $league, week: $week, team: $team, games: $games) { version standings @include(if: $standings) { won pins } } }`;

const weekOf = (league, week, team, seed, standings = false) => ({
  ...{ league, week, team, standings },
  games: times(games, (game) =>
    times(teamSize, (position) => ({
      bowler: nameOf(team, position),
      pins: 100 + ((seed * 31 + week * 17 + team * 13 + game * 7 + position * 29) % 150),
    })),
  ),
});

/** A league with its first weeks typed in. */
async function createLeague({ call }, id, typed) {
  const sides = times(teams, (team) => ({
    name: `Team ${team}`,
    bowlers: times(teamSize, (position) => ({ name: nameOf(team, position) })),
  }));
  await call(
    `mutation ($id: ID!, $sides: [LeagueTeamInput!]!, $lanes: [ID!]!) { createLeague(id: $id, name: "League", teams: $sides, weeks: ${weeks}, lanes: $lanes,
      rules: { teamSize: ${teamSize}, handicap: { base: 220, percent: 90 }, points: { bowlerGame: 1, bowlerSeries: 1 } }) { id } }`,
    { id, sides, lanes: times(teams, (lane) => `${id}-${lane}`) },
  );
  for (let week = 1; week <= typed; week++)
    for (let team = 1; team <= teams; team++) await call(record, weekOf(id, week, team, 0));
}

const roll =
  'mutation ($alley: ID!, $name: String!, $id: ID) { roll(alley: $alley, name: $name, pins: 4, requestId: $id) { accepted } }';
const pinfall =
  'mutation ($alley: ID!, $id: ID) { pinfall(alley: $alley, pins: 4, requestId: $id) { accepted } }';
const ballsInGame = 2 * teamSize * 20;

/** One game of ten bowlers, a ball at a time. `ball` is given the lane of a pair that the ball is on, and its bowler. */
async function bowlGame(ball) {
  for (let frame = 0; frame < 10; frame++)
    for (let bowler = 0; bowler < 2 * teamSize; bowler++)
      for (let count = 0; count < 2; count++) await ball(bowler % 2, bowler);
}

/** Milliseconds a ball, in open play and on pairs, with so many parties bowling at once. A pair's time lasts until its league has every sheet. */
async function balls(url, desk, league, week, parties) {
  const callers = await Promise.all(times(parties, () => checkedCaller(url)));
  const players = times(2 * teamSize, (bowler) => ({ name: `B${bowler - 1}` }));
  const alleys = times(parties, (party) => `open-${week}-${party}`);
  for (const alley of alleys)
    await desk.call(
      'mutation ($alley: ID!, $players: [BowlerInput!]!) { openLane(alley: $alley, players: $players) { id } }',
      { alley, players },
    );
  const plain = await timed(() =>
    Promise.all(
      callers.map(({ call }, party) =>
        bowlGame((_, bowler) => call(roll, { alley: alleys[party], name: `B${bowler}`, id: randomUUID() })),
      ),
    ),
  );

  await desk.call(`mutation { startWeek(league: "${league}", week: ${week}) { id } }`);
  const sheets = `{ league(id: "${league}") { week(number: ${week}) { meetings { sides { games { complete } } } } } }`;
  const onPairs = await timed(async () => {
    await Promise.all(
      callers.map(({ call }, party) =>
        bowlGame((lane) => call(pinfall, { alley: `${league}-${2 * party + 1 + lane}`, id: randomUUID() })),
      ),
    );
    while ((await desk.call(sheets)).split('"complete":true').length <= 2 * parties);
  });
  for (const alley of times(teams / 2, (pair) => `${league}-${2 * pair}`))
    await desk.call(`mutation { clearLane(alley: "${alley}") { cleared } }`);
  for (const { close } of callers) close();
  return [plain, onPairs].map((total) => total / (parties * ballsInGame));
}

/** Milliseconds from amending week 1 until every screen has the new standings. No two screens have the same query. */
async function amendment(url, desk, screens, seed) {
  let [waiting, done] = [0, undefined];
  const follow = (screen) => {
    const query = `subscription { league(id: "whole") { s${screen}: version standings { won pins } } }`;
    return connect(`${url}/graphql`, {
      protocol: 'graphql-transport-ws',
      hello: '{"type":"connection_init"}',
      greet(bytes, socket) {
        if (bytes.includes('connection_ack'))
          socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } }));
        return bytes.includes('"standings"');
      },
      receive: () => --waiting === 0 && done(),
    });
  };
  const sockets = await Promise.all(times(screens, follow));
  const each = [];
  for (let turn = 0; turn < 9; turn++) {
    waiting = screens;
    const shown = new Promise((resolve) => (done = resolve));
    each.push(
      await timed(() =>
        Promise.all([desk.call(record, weekOf('whole', 1, 1, seed + turn, true)), screens > 0 && shown]),
      ),
    );
  }
  for (const socket of sockets) socket.terminate();
  return median(each);
}

await withPlacar(async ({ url }) => {
  const desk = await checkedCaller(url);
  await createLeague(desk, 'whole', weeks);
  await createLeague(desk, 'night', weeks / 2);
  const all = [];
  for (let round = 0; round <= rounds; round++) {
    const week = weeks / 2 + 2 * round + 1;
    const [oneRoll, oneBall] = await balls(url, desk, 'night', week, 1);
    const [busyRoll, busyBall] = await balls(url, desk, 'night', week + 1, teams / 2);
    const amended = [];
    for (const screens of [0, 1, 100])
      amended.push(await amendment(url, desk, screens, 30 * round + 10 * amended.length + 1));
    // The first round only warms the server up.
    if (round > 0)
      all.push({
        oneRoll,
        oneBall,
        busyRoll,
        busyBall,
        alone: amended[0],
        oneScreen: amended[1],
        manyScreens: amended[2],
      });
  }
  desk.close();

  const of = (name) => figure(median(all.map((round) => round[name])));
  const ratio = (one, other) => median(all.map((round) => round[one] / round[other]));
  printTable(
    ['what', 'ms', 'beside', 'ms'],
    [
      ['A ball on a pair, one at a time', of('oneBall'), 'A plain roll', of('oneRoll')],
      [
        'A ball on a pair, 18 pairs at once',
        of('busyBall'),
        'A plain roll, 18 lanes at once',
        of('busyRoll'),
      ],
      ['Amending week 1, with the new standings', of('alone'), 'A plain roll', of('oneRoll')],
      ['The same, until 100 screens have them', of('manyScreens'), 'One screen', of('oneScreen')],
    ],
  );
  printTargets([
    ['A ball on a pair, to a roll', ratio('oneBall', 'oneRoll'), 'at most', 1.5],
    ['The same, with 18 at once', ratio('busyBall', 'busyRoll'), 'at most', 1.5],
    ['Amending week 1, to a roll', ratio('alone', 'oneRoll'), 'at most', 50],
    ['With 100 screens, to one', ratio('manyScreens', 'oneScreen'), 'at most', 2],
  ]);
});
