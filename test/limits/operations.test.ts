import 'reflect-metadata';
import { getIntrospectionQuery, getNamedType, isLeafType } from 'graphql';
import { nobodyPays } from '../../src/engine/payer.ts';
import { Documents } from '../../src/server/graphql/documents.ts';
import { examplesFor } from '../../src/web/playground/examples.ts';
import { wholeSchema } from '../support/schema.ts';
import { freshId, useServer } from '../support/server.ts';
import { aliases, fillArena, times } from './crowd.ts';

const server = useServer({ PLACAR_RATE_LIMIT: '0' });
const schema = wholeSchema();
beforeAll(() => fillArena(server, 'full', 1000));

const nest = (count, open, inner, close) => open.repeat(count) + inner + close.repeat(count);
const doubling = times(
  40,
  (n) =>
    `fragment F${n} on Character { a: arena { character(id: "c0") { ...F${n + 1} } } b: arena { character(id: "c0") { ...F${n + 1} } } }`,
);
const spreading = times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);
/** Costs as 38 fields do, so that the meter runs out without much work. */
const dear = `${'d'.repeat(1200)}: id`;
const pages = `query ($n: Int! = 200) { ${aliases(30, 'scoreboards(first: $n) { pageInfo { hasNextPage } }')} }`;

/** Every field of a type and of what is inside it, short of the ways back and of those that need arguments. */
function everything(name, above = [name]) {
  const fields = Object.values(schema.getType(name).getFields()).flatMap((field) => {
    const type = getNamedType(field.type);
    if (field.args.length > 0 || above.includes(type.name)) return [];
    return isLeafType(type) ? field.name : `${field.name} ${everything(type.name, [...above, type.name])}`;
  });
  return `{ __typename ${fields.join(' ')} }`;
}
const wholeArena = `{ characters ${everything('Character', ['Arena', 'Character'])} guilds { name members { name } } }`;

test.each([
  ['queryLength', `{ ${'a'.repeat(300_000)}: __typename }`],
  ['queryLines', `${'#\n'.repeat(6000)}{ __typename }`],
  ['tokens', `{ ${'__typename '.repeat(11_000)} }`],
  ['nesting', `{ arena(id: ${nest(4000, '[', '1', ']')}) { id } }`],
  ['nesting', '{ __typename }', { deep: JSON.parse(nest(500, '[', '1', ']')) }],
  ['variableValues', '{ __typename }', { wide: times(11_000, () => 0) }],
  ['repeats', `{ ${'__typename '.repeat(5000)} }`],
  ['repeats', `{ ${`arena(id: [${'1 '.repeat(200)}]) { id } `.repeat(40)} }`],
  ['repeats', `{ ...F0 } ${spreading.join(' ')}`],
  ['depth', `{ arena { character(id: "c0") { ...F0 } } } ${doubling.join(' ')}`],
  ['expandedTokens', `{ ${aliases(100, 'arena { ...F }')} } fragment F on Arena { ${aliases(200, 'id')} }`],
  ['depth', `{ arena { ${nest(10, 'character(id: "c0") { arena {', 'id', '} }')} } }`],
  ['introspectionDepth', `{ __schema { types { ${nest(4, 'fields { type {', 'name', '} }')} } } }`],
  ['cost', `{ __schema { ${aliases(200, 'types { fields { type { fields { name args { name } } } } }')} } }`],
  ['rootFields', `{ ${aliases(101, 'arena { id }')} }`],
  ['cost', pages],
  ['cost', pages, { n: 199 }],
  ['worstCaseCost', '{ arena { characters { arena { characters { arena { characters { id } } } } } } }'],
  ['worstCaseCost', '{ arena { characters { guilds { members { name } } } } }'],
  ['worstCaseCost', `{ arena { guilds { ${'a'.repeat(100_000)}: name } } }`],
  ['resultCost', `{ arena(id: "full") { characters { arena { characters { ${dear} } } } } }`],
])(
  'case %# passes the limit on %s, and is refused alike on both transports',
  async (limit, query, variables = undefined) => {
    const refusal = { code: 'LIMIT_EXCEEDED', details: { limit } };
    expect(await server.refusal(query, variables)).toMatchObject(refusal);
    await expect(server.follow(query, variables).next()).rejects.toMatchObject(refusal);
  },
);

test('a page size given by a variable is priced for each request', async () => {
  expect((await server.call(pages, { n: 5 })).a29.pageInfo.hasNextPage).toBe(false);
  expect((await server.refusal(pages, { n: 200 })).code).toBe('LIMIT_EXCEEDED');
  expect((await server.refusal('{ scoreboards(first: 1000000) { nodes { id } } }')).code).toBe(
    'BAD_USER_INPUT',
  );
});

test('a read is charged for the lists that there are, and one that is stopped has no data', async () => {
  const cycle = `arena(id: $id) { character(id: "c0") { arena { characters { arena { characters { ${dear} } } } } } things { id } }`;
  expect(await server.call(`query ($id: ID!) { ${cycle} }`, { id: 'empty' })).toEqual({
    arena: { character: null, things: [] },
  });
  expect(await server.post(`query ($id: ID!) { ${cycle} }`, { id: 'full' })).toMatchObject({
    data: null,
    errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }],
  });
  await expect(
    server.follow(`subscription ($id: ID!) { ${cycle} }`, { id: 'full' }).next(),
  ).rejects.toMatchObject({ details: { limit: 'resultCost' } });
});

test('a mutation whose reply could be too large is refused before it is applied', async () => {
  const id = freshId();
  const query = `mutation { createCharacter(arena: "${id}", name: "Ana") { arena { characters { arena { characters { id } } } } } }`;
  expect((await server.refusal(query)).details.limit).toBe('cost');
  await expect(server.follow(query).next()).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  expect(await server.call(`{ arena(id: "${id}") { version } }`)).toEqual({ arena: { version: 0 } });
});

test.each([
  getIntrospectionQuery({ specifiedByUrl: true, inputValueDeprecation: true, schemaDescription: true }),
  `{ scoreboards(first: 200) ${everything('ScoreboardConnection')} }`,
  `subscription { lanes ${everything('LanesUpdate')} }`,
  `{ matches(first: 200) ${everything('MatchConnection')} }`,
  `{ arenas { nodes ${wholeArena} } }`,
  '{ arenas(first: 200) { nodes { characters { name } } } }',
  `mutation { attack(attacker: "a", target: "b", damage: 1) { arena ${wholeArena} } }`,
  `mutation { ${aliases(50, 'roll(alley: "1", name: "Ana", pins: 1) { ...Result }')} } fragment Result on RollResult ${everything('RollResult')}`,
])('realistic operation %# is within the limits', (query) => {
  expect(new Documents(schema).prepare({ query }, nobodyPays)).toHaveProperty('cost');
});

test("the playground's examples are within the limits", async () => {
  const examples = await examplesFor();
  expect(examples.length).toBeGreaterThan(3);
  for (const query of examples)
    expect(new Documents(schema).prepare({ query }, nobodyPays)).toHaveProperty('cost');
});

test('a full arena is read whole, again and again', async () => {
  for (let round = 0; round < 2; round++) {
    const { arena } = await server.call(`{ arena(id: "full") ${wholeArena} }`);
    expect([arena.characters.length, arena.guilds[0].members.length]).toEqual([1000, 1000]);
  }
});

test('a mistake in a query is still shown with its place', async () => {
  expect((await server.post('{\n  nothing }')).errors[0].locations).toEqual([{ line: 2, column: 3 }]);
  expect((await server.refusal('{ ...A } fragment A on Query { ...A }')).code).toBe(
    'GRAPHQL_VALIDATION_FAILED',
  );
});

test('a body over 2 MB is a 413', async () => {
  const reply = await server.rest('POST', '/graphql', { query: ' '.repeat(2_100_000) });
  expect(reply).toMatchObject({
    status: 413,
    body: { errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }] },
  });
});
