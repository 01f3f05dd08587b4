import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { filesAt, root, runTool, whenChanged } from './step.js';

const outside = (folder) => (file) => !file.startsWith(`${folder}/`);
const sources = filesAt('src');
const serverSources = sources.filter((file) => !file.includes('/web/'));
const settings = ['tsconfig.json', 'package-lock.json', 'scripts/build.js'];

/** A running server may be reading dist, so only what has lost its source goes. */
function removeLeftovers() {
  const wanted = new Set(serverSources);
  for (const file of filesAt('dist').filter(outside('dist/web'))) {
    const source = file.replace(/^dist/, 'src').replace(/\.(js|d\.ts)(\.map)?$/, '.ts');
    if (!wanted.has(source)) rmSync(join(root, file), { force: true });
  }
}

whenChanged(
  {
    title: 'Building the server',
    files: [...serverSources, ...settings],
    stamp: 'dist/.inputs',
    product: 'dist/cli.js',
  },
  () => {
    runTool('typescript', 'tsc', ['--noCheck']);
    removeLeftovers();
  },
);

// The pages need their typed operations, which `npm run generate` makes from the built server.
if (!process.argv.includes('--no-pages')) {
  whenChanged(
    {
      title: 'Building the screens and the playground',
      // The pages also import from the games' rules and paths.
      files: [
        ...sources.filter((file) => /^src\/(web|client|contract|games|library|people)\//.test(file)),
        ...settings,
        'vite.config.js',
      ],
      stamp: 'dist/web/.inputs',
      product: 'dist/web',
    },
    // Under any other NODE_ENV, Vite bundles the development builds of libraries.
    () =>
      runTool('vite', 'vite', ['build', '--logLevel', 'warn'], {
        env: { ...process.env, NODE_ENV: 'production' },
      }),
  );
}
