import {
  buildSchema,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isRequiredArgument,
  getNamedType,
} from 'graphql';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GrantDocument } from '../generated/graphql.ts';
import { useServer } from '../support/server.ts';

const schema = buildSchema(readFileSync(join(__dirname, '../../schema.graphql'), 'utf8'));
const server = useServer({ PLACAR_API_KEY: 'the-key', PLACAR_PRIVATE: 'true' });
const scalars = {
  Int: '1',
  Float: '1',
  Boolean: 'false',
  ID: '"00000000-0000-4000-8000-000000000000"',
  String: '"a1"',
};

/** A plausible literal of any input type. */
function sample(given) {
  const type = getNullableType(given);
  if (isListType(type)) return `[${sample(type.ofType)}]`;
  if (isEnumType(type)) return type.getValues()[0].name;
  return isInputObjectType(type) ? `{${inputs(Object.values(type.getFields()))}}` : scalars[type.name];
}

const inputs = (args) =>
  args
    .filter((arg) => isRequiredArgument(arg) || arg.name === 'pins')
    .map((arg) => `${arg.name}: ${sample(arg.type)}`)
    .join(', ');

const operations = ['query', 'mutation', 'subscription'].flatMap((kind) =>
  Object.values(schema.getRootType(kind).getFields()).map(({ name, args, type }) => ({
    kind,
    name,
    text: `${kind} { ${name}${inputs(args) && `(${inputs(args)})`} ${isLeafType(getNamedType(type)) ? '' : '{ __typename }'} }`,
  })),
);

test.each(operations)('$kind $name lets no stranger in, on either transport', async ({ kind, text }) => {
  for (const client of [server, server.as('not-the-key')]) {
    if (kind !== 'subscription') expect((await client.refusal(text)).code).toBe('UNAUTHENTICATED');
    await expect(client.follow(text).next()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  }
});

describe('on a server whose reads are public', () => {
  const venue = useServer({ PLACAR_API_KEY: 'the-key' });

  test.each(operations.filter(({ kind }) => kind === 'mutation'))(
    '$name needs a secret for its own place',
    async ({ text }) => {
      const { grant } = await venue.as('the-key').call(GrantDocument, { game: 'RPG', id: 'elsewhere' });
      expect((await venue.refusal(text)).code).toBe('UNAUTHENTICATED');
      expect((await venue.as(grant.token).refusal(text)).code).toBe('FORBIDDEN');
    },
  );
});

test.each([
  ['POST', '/game/1/score', { name: 'Ana', pins: 1 }],
  ['GET', '/game/1/score'],
  ['DELETE', '/game/1'],
  ['GET', '/game/newgame'],
  ['GET', '/game'],
  ['GET', `/game/${JSON.parse(scalars.ID)}`],
  ['POST', `/game/draw/${JSON.parse(scalars.ID)}`, { 'Turno do jogador': 'p' }],
  ['POST', `/game/move/${JSON.parse(scalars.ID)}`, {}],
])('%s %s is a 401 for a stranger', async (method, path, body = undefined) => {
  expect(await server.rest(method, path, body)).toMatchObject({
    status: 401,
    headers: { 'www-authenticate': 'Bearer' },
  });
});
