import { newMatchId } from '../../dist/games/checkers/match/match-id.js';
import { keys, letters } from '../../dist/games/checkers/match/rest/fields.js';
import { views } from '../views.js';

const choices = 'turn legalMoves { from via to }';
const fields = `${views.checkers.fields} ${choices}`;
const changed = (state) => ({ changed: true, state });

const create = {
  query: `mutation ($clock: ClockInput, $white: PlayerInput, $requestId: ID) {
    result: createMatch(clock: $clock, white: $white, requestId: $requestId) { ${fields} } }`,
  read: changed,
};

const move = {
  query: `mutation ($match: ID!, $side: Side!, $from: String!, $via: [String!], $to: String!, $requestId: ID) {
    result: move(match: $match, side: $side, from: $from, via: $via, to: $to, requestId: $requestId) {
      match { ${fields} } } }`,
  read: ({ match }) => changed(match),
};

const resign = {
  query: `mutation ($match: ID!, $side: Side!, $requestId: ID) {
    result: resign(match: $match, side: $side, requestId: $requestId) { ${fields} } }`,
  read: changed,
};

function start(player, id, requestId) {
  const command = { type: 'createMatch', variant: 'HOUSE' };
  if (player.random.chance(0.7))
    return player.command('checkers', id, command, { graphql: create }, requestId);
  const rest = { only: true, path: '/game/newgame', read: () => changed() };
  return player.command('checkers', id, { ...command, current: true }, { rest }, requestId);
}

function play(player, id, { turn: side, legalMoves, version }) {
  const variables = { match: id };
  if (version > 20 && player.random.chance(0.1)) {
    return player.command('checkers', id, { type: 'resign', side }, { graphql: { ...resign, variables } });
  }
  const { from, via, to } = player.random.pick(legalMoves);
  const body = { [keys.side]: letters[side], [keys.from]: from, [keys.to]: [...via, to] };
  return player.command(
    'checkers',
    id,
    { type: 'move', side, from, via, to },
    {
      graphql: { ...move, variables },
      rest: { path: `/game/move/${id}`, body, read: () => changed() },
    },
  );
}

/** Plays both sides of one match after another. `started` hears of each. */
export async function playCheckers(player, started) {
  let id, match;
  while (await player.turn()) {
    let reading;
    if (match?.status === 'PLAYING') {
      reading = await play(player, id, match);
    } else {
      const requestId = player.newRequestId();
      id = newMatchId(requestId);
      reading = await start(player, id, requestId);
      if (reading) started(id);
    }
    match = reading?.state ?? (await player.read('checkers', id, choices));
  }
}

/** Starts a match as Black, and gives its id with its state. */
async function startWith(player, setUp) {
  const requestId = player.newRequestId();
  const id = newMatchId(requestId);
  const command = { type: 'createMatch', variant: 'HOUSE', ...setUp };
  const reading = await player.command('checkers', id, command, { graphql: create }, requestId);
  return [id, reading?.state];
}

/** Starts one short clock after another, and walks away from each, so that only a task can end the match. */
export async function abandonClocks(player) {
  while (await player.turn()) {
    const [id, match] = await startWith(player, { clock: { initialSeconds: player.random.pick([1, 2]) } });
    if (match) await play(player, id, match);
    await player.turn();
  }
}

/** Plays against the computer, whose every move is a task. */
export async function playComputer(player) {
  let id, match;
  while (await player.turn()) {
    if (match?.status !== 'PLAYING')
      [id, match] = await startWith(player, { white: { bot: player.random.pick([1, 4]) } });
    else if (match.turn === 'BLACK') await play(player, id, match);
    match = await player.read('checkers', id, choices);
  }
}
