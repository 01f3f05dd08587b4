import { buildSchema, getNamedType } from 'graphql';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freshId } from './server.ts';

const read = (path) => readFileSync(join(__dirname, '..', path), 'utf8');

export const loadCases = (name) => JSON.parse(read(`cases/${name}.json`));

/** The selection that gives the part of an answer that a step expects. */
function selection(type, expected) {
  const fields = getNamedType(type).getFields?.();
  if (!fields) return '';
  const samples = expected.flat().filter((sample) => sample && typeof sample === 'object');
  const names = [...new Set(samples.flatMap(Object.keys))];
  const parts = names.map(
    (name) =>
      `${name} ${selection(
        fields[name].type,
        samples.map((sample) => sample[name]),
      )}`,
  );
  return `{ __typename ${parts.join(' ')} }`;
}

/** Runs one step on the lane, arena or match `place`, and gives the match's id if it made one. */
async function runStep(server, schema, place, step) {
  const [name, given, expected] = JSON.parse(JSON.stringify(step).replaceAll('$id', place));
  const query = schema.getQueryType().getFields()[name];
  const field = query ?? schema.getMutationType().getFields()[name];
  const implied = ['alley', 'arena', 'match', 'id'].find((each) =>
    field.args.some((arg) => arg.name === each),
  );
  const variables = { ...(implied && { [implied]: place }), ...given };
  const args = field.args.filter((arg) => arg.name in variables);
  const list = (write) => (args.length > 0 ? `(${args.map(write).join(', ')})` : '');
  const wanted = name === 'createMatch' ? [expected, { id: '' }] : [expected];
  const document = `${query ? 'query' : 'mutation'} ${list((arg) => `$${arg.name}: ${arg.type}`)} {
    answer: ${name} ${list((arg) => `${arg.name}: $${arg.name}`)} ${selection(field.type, wanted)}
  }`;

  if (typeof expected === 'string') {
    expect({ step, code: (await server.refusal(document, variables)).code }).toEqual({
      step,
      code: expected,
    });
    return undefined;
  }
  const { answer } = await server.call(document, variables);
  expect({ step, answer }).toMatchObject({ step, answer: expected });
  return name === 'createMatch' ? answer.id : undefined;
}

/** Makes a test of each case that has `steps`: GraphQL calls in order, each `[field, arguments, expected]`. */
export function testSteps(server, cases) {
  const schema = buildSchema(read('../schema.graphql'));
  test.each(cases.filter(({ steps }) => steps))('$name', async ({ steps }) => {
    let place = freshId();
    for (const step of steps) place = (await runStep(server, schema, place, step)) ?? place;
  });
}
