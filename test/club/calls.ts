import { mutate } from '../league/calls.ts';
import { ask, createPerson, grantPerson } from '../people/calls.ts';
import { freshId } from '../support/server.ts';
import { until } from '../support/until.ts';
import { guests } from './hall.ts';

/** A person, and a client that has their link. */
export async function member(operator, name) {
  const id = await createPerson(operator, name);
  const { token } = await grantPerson(operator, id);
  return Object.assign(operator.as(token), { id, token });
}

export const matchOf = (client, id, fields) => ask(client, `match(id: "${id}") { ${fields} }`);

/** Plays the first legal move, so many times. */
export async function playMoves(client, id, count) {
  for (let played = 0; played < count; played++) {
    const { turn, legalMoves } = await matchOf(client, id, 'turn legalMoves { from to via }');
    await mutate(client, 'move', { match: id, side: turn, ...legalMoves[0] });
  }
}

async function playFirstMoves(id, ...players) {
  for (const player of players) await playMoves(player, id, 1);
}

/** The first has White in a rated match, in which both then move. */
export async function begunMatch(white, black, variant) {
  const challenge = await mutate(white, 'challenge', { variant, rated: true, side: 'WHITE' }, 'id');
  const { id } = await mutate(black, 'acceptChallenge', challenge, 'id');
  await playFirstMoves(
    id,
    ...(variant === 'ENGLISH' || variant === 'HOUSE' ? [black, white] : [white, black]),
  );
  return id;
}

/** Gives the match's id once it has been rated. */
export async function resigned(id, white, black, loser = 'BLACK') {
  await mutate(loser === 'BLACK' ? black : white, 'resign', { match: id, side: loser });
  await until(async () => (await matchOf(white, id, 'ratingChanges { white { after } }')).ratingChanges);
  return id;
}

export const ratedMatch = async (white, black, loser = 'BLACK', variant = 'ENGLISH') =>
  resigned(await begunMatch(white, black, variant), white, black, loser);

/** A tournament on a server. Unless told otherwise it is a Swiss of four guests, in which White moves first. */
export async function openTournament(client, more = {}) {
  const id = more.id ?? freshId();
  const terms = {
    name: 'Winter Open',
    system: 'SWISS',
    variant: 'BRAZILIAN',
    rounds: 3,
    entrants: guests(4),
  };
  await mutate(client, 'createTournament', { ...terms, ...more, id });
  const read = (fields) => ask(client, `tournament(id: "${id}") { ${fields} }`);
  const change = (name, variables = {}, fields = undefined) =>
    mutate(client, name, { tournament: id, ...variables }, fields);
  const results = async () =>
    (await read('round { boards { result } }')).round.boards.map(({ result }) => result);
  return {
    id,
    read,
    change,
    results,
    resultOn: (board) => until(async () => (await results())[board - 1]),
    /** Pairs and starts a round, and gives its matches' ids. */
    async start() {
      await change('pairRound');
      return (await change('startRound', {}, 'round { boards { matchId } }')).round.boards.map(
        ({ matchId }) => matchId,
      );
    },
  };
}
