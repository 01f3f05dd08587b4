import { filesAt, manifestOf, readJson, runTool, whenChanged } from './step.js';

// The client holds an engine built for one platform, so it is generated where it runs.
whenChanged(
  {
    title: 'Generating the Prisma client',
    files: filesAt('prisma'),
    facts: [readJson(manifestOf('@prisma/client')).version, process.platform, process.arch],
    stamp: 'generated/prisma/.inputs',
    product: 'generated/prisma/index.js',
  },
  () =>
    runTool('prisma', 'prisma', ['generate', '--schema', 'prisma', '--no-hints'], {
      env: { ...process.env, CHECKPOINT_DISABLE: '1' },
    }),
);
