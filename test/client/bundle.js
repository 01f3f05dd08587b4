// Bundles pages as a developer's Vite would, from the built package: node bundle.js MODE PAGE...
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const [mode, ...pages] = process.argv.slice(2);
process.env.NODE_ENV = mode;

const bundles = {};
for (const page of pages) {
  const input = fileURLToPath(new URL(`pages/${page}.ts`, import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    // In production it is what the client adds that is measured.
    build: { write: false, rolldownOptions: { input, external: mode === 'production' ? [/^react/] : [] } },
  });
  bundles[page] = {
    code: output.map(({ code }) => code).join(),
    modules: output.flatMap(({ moduleIds }) => moduleIds),
  };
}
console.log(JSON.stringify(bundles));
