import { randomUUID } from 'node:crypto';
import { createPlacar } from '../../src/library/index.ts';
import { change, key } from '../people/calls.ts';
import { Client } from '../support/client.ts';

/** Gives a way to start nodes that serve these games alone. They stop when the file's tests end. */
export function useNodes(usualGames) {
  const running = [];
  afterAll(() => Promise.all(running.map((stop) => stop())));
  return async (databaseUrl, games = usualGames, options = {}) => {
    const placar = await createPlacar({
      games,
      builtIn: [],
      port: 0,
      databaseUrl,
      apiKey: key,
      privateHistory: false,
      logLevel: 'silent',
      rateLimit: 0,
      ...options,
    });
    const nobody = new Client(() => placar.url);
    const stop = () => nobody.closeSockets().then(placar.stop);
    running.push(stop);
    return { placar, nobody, operator: nobody.as(key), stop };
  };
}

export const joining = (game, more, requestId = randomUUID()) =>
  `${game}Join(${more}, requestId: "${requestId}") { id seat token }`;

/** Takes a seat, and gives it with a client that holds its token. */
export async function sit(client, more, game = 'race') {
  const taken = await change(client, joining(game, more));
  return { ...taken, client: client.as(taken.token) };
}

/** An unlisted table with these sitters. */
export async function tableOf(client, [host, ...others], game = 'race') {
  const first = await sit(client, `name: "${host}", unlisted: true`, game);
  const rest = [];
  for (const name of others) rest.push(await sit(client, `name: "${name}", id: "${first.id}"`, game));
  return [first, ...rest];
}
