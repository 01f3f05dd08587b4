import { ApolloClient, gql, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filter, firstValueFrom } from 'rxjs';
import { useServer } from '../support/server.ts';

const server = useServer();

/** The cache exactly as the manual gives it. */
function manualsCache() {
  const manual = readFileSync(join(__dirname, '../../docs/graphql.md'), 'utf8');
  return new Function('InMemoryCache', `return ${/new InMemoryCache\(\{[^]*?\n\}\);/.exec(manual)[0]}`)(
    InMemoryCache,
  );
}

let client;
let warnings;
beforeEach(() => {
  client = new ApolloClient({ link: new GraphQLWsLink(server.socket()), cache: manualsCache() });
  warnings = jest.spyOn(console, 'warn');
});
afterEach(() => {
  client.stop();
  expect(warnings).not.toHaveBeenCalled();
});

const mutate = (text) => client.mutate({ mutation: gql(`mutation { ${text} }`) });

test('two lanes with the same bowler stay apart in the cache, through a subscription, an undo and the next game', async () => {
  const board = '{ id alley players { id name total frames { number balls } } }';
  const query = gql(`query ($alley: ID!) { scoreboard(alley: $alley) ${board} }`);
  const cached = (alley) =>
    client
      .readQuery({ query, variables: { alley } })
      .scoreboard.players.map(({ frames }) => frames.map(({ balls }) => balls));
  for (const [alley, pins] of [
    ['1', 3],
    ['2', 10],
  ]) {
    await mutate(`roll(alley: "${alley}", name: "Ana", pins: ${pins}) { accepted }`);
    await client.query({ query, variables: { alley } });
  }
  const live = client.subscribe({ query: gql(`subscription { scoreboard(alley: "1") ${board} }`) });
  const seen = firstValueFrom(live.pipe(filter(({ data }) => data.scoreboard.players[0].total === 7)));
  await server.rest('POST', '/game/1/score', { name: 'Ana', pins: 4 });
  await seen;
  expect([cached('1'), cached('2')]).toEqual([[[[3, 4]]], [[[10]]]]);
  await mutate(`undoRoll(alley: "2", name: "Ana") ${board}`);
  expect([cached('1'), cached('2')]).toEqual([[[[3, 4]]], [[]]]);
  await mutate(`nextGame(alley: "1") ${board}`);
  expect(cached('1')).toEqual([[]]);
});

test('two arenas with the same keys and guild stay apart in the cache', async () => {
  const query = gql(
    'query ($id: ID!) { arena(id: $id) { id characters { id key health } guilds { name members { id key } } } }',
  );
  const cached = (id) => client.readQuery({ query, variables: { id } }).arena;
  for (const [arena, member] of [
    ['north', 'a'],
    ['south', 'b'],
  ]) {
    for (const key of ['a', 'b'])
      await mutate(`createCharacter(arena: "${arena}", key: "${key}", name: "${key}") { id }`);
    await mutate(`joinGuild(arena: "${arena}", character: "${member}", guild: "Owls") { id }`);
    await client.query({ query, variables: { id: arena } });
  }
  await mutate(
    'attack(arena: "north", attacker: "a", target: "b", damage: 100) { target { ...on Target { id health } } }',
  );
  expect(cached('north')).toMatchObject({
    characters: [{ health: 1000 }, { health: 900 }],
    guilds: [{ members: [{ key: 'a' }] }],
  });
  expect(cached('south')).toMatchObject({
    characters: [{ health: 1000 }, { health: 1000 }],
    guilds: [{ members: [{ key: 'b' }] }],
  });
  await mutate(
    'removeFromArena(arena: "south", id: "b") { id characters { id key health } guilds { name members { id key } } }',
  );
  expect([
    cached('south').characters.length,
    cached('south').guilds,
    cached('north').characters.length,
  ]).toEqual([1, [], 2]);
});
