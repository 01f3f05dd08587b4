import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Puts a .gz beside each script and style sheet. Browsers do not take Brotli over plain HTTP. */
const precompress = compression({ algorithms: ['gzip'], include: /\.(js|css)$/, skipIfLargerOrEqual: false });

/** Vite bundles only modules, and the pages' Content-Security-Policy allows no inline script. */
const tooOld = {
  name: 'too-old',
  buildStart() {
    this.emitFile({ type: 'asset', name: 'too-old.js', source: readFileSync(path('src/web/too-old.js')) });
  },
  transformIndexHtml(_html, { bundle }) {
    const file = Object.keys(bundle).find((name) => /too-old.*\.js$/.test(name));
    return [{ tag: 'script', attrs: { src: `/${file}` }, injectTo: 'body' }];
  },
};

const operations = new Map();

/** Codegen writes every page's operations into one file. As a module each, they are loaded only by the pages that send them. */
const operationsApart = {
  name: 'operations-apart',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/generated/graphql.ts')) return undefined;
    const lines = [...code.matchAll(/^export const (\w+) = new TypedDocumentString\((`[^`]*`)/gm)].map(
      ([, name, text]) => {
        operations.set(`operation:${name}`, `export default ${text};`);
        return `export { default as ${name} } from 'operation:${name}';`;
      },
    );
    return { code: lines.join('\n'), moduleSideEffects: false };
  },
  resolveId: (id) => (operations.has(id) ? { id, moduleSideEffects: false } : undefined),
  load: (id) => operations.get(id),
};

/**
 * Left alone, the bundler makes a file for each set of pages that share a module, and one page loads some seventy. These
 * groups join what every page loads. A module goes, with its imports, to the first group that takes it.
 */
const groups = [
  // The playground has these too.
  { name: 'modules', test: /src\/(web\/modules|web\/browser\/secret|client\/index)\.ts$/ },
  // The frame reads words as it is imported, so what runs before they are loaded has to stay out of it.
  {
    name: 'start',
    test: /src\/web\/(browser\/(language|sign-in)\.ts|navigation\/site\.ts|ui\/game-parts\.tsx)$/,
  },
  {
    debugName: 'words',
    name: (id) => /\/words\/(?:\w+\/)*(\w+)\.ts$/.exec(id)?.[1],
    includeDependenciesRecursively: false,
  },
  { name: 'frame', test: /\/web\/(navigation\.ts|ui\/(page|form)\.tsx|browser\/dates\.ts)$/ },
];

/** Which file of a circle runs first depends on which arrives first, so a page with one would fail now and then. */
const noCircles = {
  name: 'no-circles',
  generateBundle(_options, bundle) {
    const sound = new Set();
    const follow = (file, trail) => {
      if (trail.includes(file)) this.error(`These files import one another: ${[...trail, file].join(', ')}`);
      if (sound.has(file)) return;
      for (const next of bundle[file]?.imports ?? []) follow(next, [...trail, file]);
      sound.add(file);
    };
    for (const file of Object.keys(bundle)) follow(file, []);
  },
};

export default defineConfig({
  root: path('src/web'),
  publicDir: false,
  logLevel: 'warn',
  resolve: { conditions: ['placar-source', ...defaultClientConditions] },
  plugins: [operationsApart, tooOld, noCircles, precompress],
  build: {
    // The oldest browsers that the pages work in. `npm run check:browsers` holds the build to them.
    target: ['chrome76', 'safari14', 'ios14'],
    outDir: path('dist/web'),
    emptyOutDir: true,
    // The pages' Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      input: { screens: path('src/web/index.html'), playground: path('src/web/playground/index.html') },
      output: { codeSplitting: { groups } },
      onwarn(warning, warn) {
        // React libraries say "use client", which means nothing without server rendering.
        if (warning.code !== 'MODULE_LEVEL_DIRECTIVE') warn(warning);
      },
    },
  },
});
