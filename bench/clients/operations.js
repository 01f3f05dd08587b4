import { readdirSync, readFileSync } from 'node:fs';
import { parse, print, separateOperations } from 'graphql';

const source = new URL('../../src/', import.meta.url);
const texts = readdirSync(source, { recursive: true })
  .filter((file) => file.endsWith('.graphql'))
  .map((file) => readFileSync(new URL(file, source), 'utf8'));

/** The text of each operation that the pages send, by its name. */
export const operations = Object.fromEntries(
  Object.entries(separateOperations(parse(texts.join('\n')))).map(([name, document]) => [
    name,
    print(document),
  ]),
);
