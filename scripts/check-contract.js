// Fails when schema.graphql offers less than a contract does: node scripts/check-contract.js FILE...
import { buildSchema, findBreakingChanges, findDangerousChanges, Kind, parse, print } from 'graphql';
import { readFileSync } from 'node:fs';

const read = (file) => readFileSync(file, 'utf8');

/** One schema from several files, in which a field that is given again replaces the earlier one. */
function merge(files) {
  const definitions = files.flatMap((file) => parse(read(file)).definitions);
  const seen = new Set();
  const isLast = (type, field) => !seen.has(`${type}.${field}`) && seen.add(`${type}.${field}`);
  const merged = definitions.toReversed().map((type) => ({
    ...type,
    fields: type.fields?.filter(({ name }) => isLast(type.name.value, name.value)),
  }));
  return buildSchema(print({ kind: Kind.DOCUMENT, definitions: merged.toReversed() }));
}

const contract = merge(process.argv.slice(2));
const schema = buildSchema(read(new URL('../schema.graphql', import.meta.url)));
const changes = [
  ...findBreakingChanges(contract, schema),
  ...findDangerousChanges(contract, schema).filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE'),
];
for (const { description } of changes) console.error(description);
if (changes.length > 0) process.exit(1);
console.log('schema.graphql keeps the contract.');
