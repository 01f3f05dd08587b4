import { derivedId } from '../../dist/api/derived-id.js';
import { mutation } from './mutation.js';

/** The ids of leagues and of their lanes begin so. */
export const nightPrefix = 'night';

export const standingsQuery = (id) =>
  `{ league(id: "${id}") { standings { team { number } won lost unearned pins pinsWithHandicap } bowlers { games pins } } }`;

const games = 2;
export const weeks = 20;

/** Three doubles teams, so one has a bye. A bowler's name is their team and position. */
export const leagueSetUp = (id) => ({
  id,
  name: id,
  weeks,
  rules: { teamSize: 2, games, handicap: { base: 220, percent: 90 }, points: { bowlerGame: 0.5 } },
  teams: [1, 2, 3].map((team) => ({
    name: `Team ${team}`,
    bowlers: [{ name: `${team}.1`, enteringAverage: 150 + team }, { name: `${team}.2` }],
  })),
});

/** A call on one lane of a pair. A correction may be what the frame already has, and its reply does not say so. */
export const commandPair = (
  player,
  [first],
  alley,
  name,
  args,
  fields,
  changed = () => true,
  rest = undefined,
) =>
  player.command(
    'bowling',
    first,
    { unsure: name === 'correctFrame' },
    {
      graphql: mutation(name, { alley, ...args }, fields, changed),
      rest,
      storedAs: (requestId) => (alley === first ? requestId : derivedId(`lane ${alley}`, requestId)),
    },
  );

export function pinfall(player, lanes, alley) {
  const pins = player.random.chance(0.75) ? 10 : player.random.between(0, 5);
  const rest = {
    path: `/lanes/${alley}/pinfall`,
    body: { pins },
    read: ({ body }) => ({ changed: body.accepted }),
  };
  return commandPair(player, lanes, alley, 'pinfall', { pins }, 'accepted', ({ accepted }) => accepted, rest);
}

/** Bowls one meeting by its two sensors. After a game the desk may correct it, undo its last ball, void it, or move the pair. */
async function bowlMeeting(player, first) {
  const { random } = player;
  let lanes = first;
  const send = (...call) => commandPair(player, lanes, ...call);
  async function mend({ id, name }) {
    const alley = random.pick(lanes);
    const balls = [{ pins: random.between(0, 4) }, { pins: random.between(0, 4) }];
    if (random.chance(0.5)) await send(alley, 'correctFrame', { name, frame: 1, balls }, 'id');
    if (random.chance(0.4)) await send(alley, 'undoRoll', { name }, 'id');
    else if (random.chance(0.1))
      await player.command(
        'bowling',
        lanes[0],
        {},
        { graphql: mutation('voidGame', { id }, 'id', () => true) },
      );
    if (random.chance(0.3)) {
      const [to, toSecond] = lanes.map((lane) => `${lane}m`);
      await send(lanes[0], 'transferLane', { to, toSecond }, 'id');
      lanes = [to, toSecond];
    }
  }

  for (let mended = 0; !player.isLate();) {
    const board = (
      await player.ask(`{ scoreboard(alley: "${lanes[1]}") { finished gameNumber players { id name } } }`)
    )?.scoreboard;
    if (board?.finished && mended < board.gameNumber) {
      mended = board.gameNumber;
      await mend(random.pick(board.players));
    } else if (board?.finished && board.gameNumber === games) {
      await send(lanes[0], 'clearLane', {}, 'cleared', ({ cleared }) => cleared);
      return;
    } else await Promise.all(lanes.map((alley) => pinfall(player, lanes, alley)));
  }
}

/** Bowls a league's weeks, one after another. Each has lanes of its own, whose ids give its number. The last is bowled to its end. */
export async function playLeague(player, id) {
  const send = (name, args) =>
    player.command('league', id, {}, { graphql: mutation(name, args, 'id', () => true) });
  await send('createLeague', leagueSetUp(id));
  for (let week = 1; week <= weeks && (await player.turn()); week++) {
    const lanes = ['a', 'b', 'c', 'd'].map((lane) => `${id}-${week}-${lane}`);
    await send('updateLeague', { league: id, changes: { lanes } });
    await send('startWeek', { league: id, week });
    await Promise.all([lanes.slice(0, 2), lanes.slice(2)].map((pair) => bowlMeeting(player, pair)));
  }
}
