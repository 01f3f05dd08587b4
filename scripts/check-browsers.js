// Fails when the built pages use what a target browser lacks: node scripts/check-browsers.js [PAGE.html]
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { build } from 'vite';
import config from '../vite.config.js';
import { checkSheets } from './browsers/css.js';
import { harmless } from './browsers/harmless.js';
import { checkScripts } from './browsers/javascript.js';
import { lacking, targetNames } from './browsers/support.js';
import { root } from './step.js';

// The playground is left out: it is for developers, and tells an old browser so.
const input = resolve(process.argv[2] ?? config.build.rolldownOptions.input.screens);

// The build is made again in memory, with the source maps that name a finding's file.
process.env.NODE_ENV = 'production';
const { output } = await build({
  ...config,
  configFile: false,
  root: dirname(input),
  build: {
    ...config.build,
    write: false,
    sourcemap: 'hidden',
    rolldownOptions: { ...config.build.rolldownOptions, input },
  },
});

const chunks = output.filter(({ type }) => type === 'chunk');
const assets = (extension) =>
  output
    .filter(({ type, fileName }) => type === 'asset' && fileName.endsWith(extension))
    .map(({ fileName, source }) => ({ fileName, code: Buffer.from(source).toString() }));

function placeInScript({ script: { fileName, map }, position: { line, column } }) {
  const entry = map && new SourceMap(map).findEntry(line - 1, column);
  if (!entry?.originalSource) return fileName;
  const source = resolve(config.build.outDir, dirname(fileName), entry.originalSource);
  return `${relative(root, source)}:${entry.originalLine + 1}`;
}

/** A built sheet has no map, so this names all that went into it. */
const sourcesOfSheet = ({ fileName }) =>
  chunks
    .filter(({ viteMetadata }) => viteMetadata.importedCss.has(fileName))
    .flatMap(({ moduleIds }) => moduleIds.filter((id) => id.endsWith('.css')))
    .map((id) => relative(root, id))
    .join(' or ') || fileName;

const fields = new Set(
  readFileSync(resolve(root, 'schema.graphql'), 'utf8').match(/(?<=^ {2})\w+(?=[:(])/gm),
);
const scripts = [
  ...chunks.map(({ fileName, code, map }) => ({ fileName, code, map, ecmaVersion: 2020 })),
  // A script that is no module is there for the browsers that have none.
  ...assets('.js').map((script) => ({ ...script, ecmaVersion: 5 })),
];
const findings = [
  ...checkScripts(scripts, fields).map((each) => ({ ...each, place: placeInScript(each) })),
  ...checkSheets(assets('.css')).map((each) => ({
    ...each,
    place: `${sourcesOfSheet(each.sheet)}: ${each.text}`,
  })),
];

const isHarmless = ({ feature, place }) =>
  harmless.some((each) => `${feature}.`.startsWith(`${each.feature}.`) && place.includes(each.where ?? ''));
const faults = findings
  .filter((finding) => !isHarmless(finding))
  .map(
    ({ place, feature, error }) =>
      `${place}: ${error ?? `${feature} is not in ${lacking(feature).join(', ')}`}`,
  );
for (const fault of new Set(faults)) console.error(fault);
if (faults.length > 0) {
  console.error('docs/contributing.md says what to use instead, and how to allow what is harmless.');
  process.exit(1);
}
console.log(`The pages use only what is in ${targetNames.join(', ')}.`);
