import { readFileSync } from 'node:fs';

/** Stands for tests that cannot run here. The run ends by naming them and what they lack. */
export const skipFor = (lacking, what) => test.skip(`for want of ${lacking}: ${what}`, () => {});

/** The cases in the file that an environment variable names. Where it names none, the run says so. */
export function casesNamedBy(variable, what) {
  const file = process.env[variable];
  if (!file) skipFor(`a file in ${variable}`, what);
  const cases = file ? JSON.parse(readFileSync(file, 'utf8')) : [];
  if (file && !(cases.length > 0)) throw new Error(`${variable} names ${file}, which has no list of cases.`);
  return cases;
}
