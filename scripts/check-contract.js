// Fails when schema.graphql breaks a client of the last release, unless the changelog names the break.
import { buildSchema, findBreakingChanges, findDangerousChanges } from 'graphql';
import { readFileSync } from 'node:fs';

const read = (file) => readFileSync(file, 'utf8');

/** graphql-js describes a change only in a sentence. These turn each into a schema coordinate. */
const coordinates = [
  [/^(\S+) arg (\w+) .*/, '$1($2:)'],
  [/^A required arg (\w+) on (?:directive )?(\S+) .*/, '$2($1:)'],
  [/^A required field (\w+) on input type (\w+) .*/, '$2.$1'],
  [/^(\w+) was removed from enum type (\w+).*/, '$2.$1'],
  [/^\w+ was removed from union type (\w+).*/, '$1'],
  [/^(?:Standard scalar )?(\S+) .*/, '$1'],
];
const coordinateOf = (sentence) => sentence.replace(...coordinates.find(([form]) => form.test(sentence)));

// Its first line is a comment with the release's version.
const released = read('test/fixtures/released.graphql');
const version = /^# (\S+)\n/.exec(released)?.[1];
const [sinceRelease, older] = read('CHANGELOG.md').split(`\n## ${version}\n`);
if (older === undefined) {
  console.error(
    'test/fixtures/released.graphql must begin with "# VERSION", and CHANGELOG.md have "## VERSION".',
  );
  process.exit(1);
}

const schemas = [buildSchema(released), buildSchema(read('schema.graphql'))];
const unnamed = [
  ...findBreakingChanges(...schemas),
  ...findDangerousChanges(...schemas).filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE'),
].filter(({ description }) => !sinceRelease.includes(`\`${coordinateOf(description)}\``));
for (const { description } of unnamed)
  console.error(
    `${description} Undo that, or give \`${coordinateOf(description)}\` an upgrade step in CHANGELOG.md.`,
  );
if (unnamed.length > 0) process.exit(1);
console.log(`CHANGELOG.md names every break of the schema since ${version}.`);
