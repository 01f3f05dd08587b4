import js from '@eslint/js';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript-eslint';

const transports = ['graphql', 'graphql-*', 'type-graphql', '@apollo/*', 'express', 'ws'];
// A pattern that starts with a bare # is a comment.
const storage = ['\\#prisma', '@prisma/*', 'mongodb'];
const serverLayers = ['engine', 'database', 'api', 'server', 'commands', 'library', 'input'];
const layers = [...serverLayers, 'contract', 'people', 'results', 'games', 'client', 'web'];

/** Every top folder of src/ but these. */
const allBut = (...allowed) => layers.filter((name) => !allowed.includes(name)).map((name) => `\\#${name}/`);
const pages = ['web/', '\\#*/**/web/'];
const inPages = ['src/**/web/**'];

/** Holds one direction of imports: `files` may import nothing that `group` matches. Of two for a file, the later holds. */
function forbid(files, group, message, ignores = []) {
  const far = { regex: '^(\\.\\./){4}', message: 'Import it by its top folder, as in #contract/kind.ts.' };
  return {
    files,
    ignores,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }, far] }] },
  };
}

const games = readdirSync(new URL('src/games', import.meta.url));

/** No import, name or text has a game in it, outside that game's folder. A description in the schema may. */
const noOtherGame = {
  create(context) {
    const others = games.filter((game) => !context.filename.includes(join('src', 'games', game, '/')));
    const check = (node) => {
      const text = String(node.name ?? node.value?.raw ?? node.value).toLowerCase();
      const game = others.find((each) => text.includes(each));
      if (game)
        context.report({ node, message: `Only its folder and the two lists of modules name ${game}.` });
    };
    return {
      ':matches(Identifier, Literal, TemplateElement):not(Property[key.name="description"] *)': check,
    };
  },
};

export default ts.config(
  { ignores: ['dist', '**/generated', '**/node_modules', '.placar', 'examples/*/{dist,public/built}'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['src/web/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: ts.configs.strictTypeChecked,
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'src/tsconfig.json'] } },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    // type-graphql describes plain data with classes.
    files: ['src/**/graphql/**', 'src/people/*/resolver.ts'],
    rules: {
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
    },
  },
  {
    files: ['test/**/*.ts', 'bench/**/*.ts'],
    extends: ts.configs.recommended,
    languageOptions: { globals: { ...globals.jest, afterFile: 'readonly' } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    // These have their own packages, so their types are checked where the shipping tests install them.
    files: ['{template,examples}/**/*.{ts,tsx}'],
    extends: ts.configs.recommended,
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/database/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            'ImportDeclaration[source.value=/prisma/]',
            ':matches(Property, TSPropertySignature)[key.name=/^(prisma|_id|[$]date)$/]',
            'MemberExpression[property.name=/^(prisma|findRaw|aggregateRaw|_id)$/]',
          ].join(),
          message: "Only database/ knows Prisma and MongoDB's raw form. Read rows through their table.",
        },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/modules.ts', 'src/web/modules.ts'],
    plugins: { placar: { rules: { 'no-other-game': noOtherGame } } },
    rules: { 'placar/no-other-game': 'error' },
  },
  forbid(['src/**'], pages, 'The server imports no page.', inPages),
  forbid(
    ['src/contract/**', 'src/input/**', 'src/engine/**'],
    [...transports, ...storage, ...allBut('contract')],
    'The engine knows no game, no transport and no database driver.',
  ),
  forbid(
    ['src/database/**'],
    [...transports, ...allBut('contract', 'input', 'engine')],
    'Storage knows no game and no transport.',
  ),
  forbid(
    ['src/api/**'],
    allBut('contract', 'input', 'engine', 'database'),
    'What the modules share knows none of them.',
  ),
  forbid(
    ['src/server/**'],
    allBut('contract', 'input', 'engine', 'database', 'api'),
    'Modules reach the server through app.ts.',
  ),
  forbid(
    ['src/games/**', 'src/people/**', 'src/results/**'],
    ['\\#server/', '\\#library/', '\\#games/', ...pages],
    'A module imports no game, no page and nothing of the server.',
    inPages,
  ),
  forbid(
    ['src/**/rules/**', 'src/games/*/*/rules.ts', 'src/people/*/rules.ts'],
    [...transports, ...storage, 'node:*', 'graphql/', ...allBut('contract')],
    'Rules are pure: no I/O, no clock and no framework.',
    inPages,
  ),
  {
    files: ['src/client/**'],
    rules: {
      '@typescript-eslint/no-import-type-side-effects': 'error',
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex:
                '^(?!\\.(\\.|/table)?/[\\w-]+\\.ts$|graphql-ws/client$|#library/game/definition\\.ts$|zod$)',
              message: 'The client runs anywhere, with no framework: it imports only itself and graphql-ws.',
            },
            {
              regex: '^(#library/game/definition\\.ts|zod)$',
              allowTypeImports: true,
              message: 'A page must bundle nothing of the server, so the client takes only types from it.',
            },
          ],
        },
      ],
    },
  },
  forbid(
    inPages,
    [...storage, 'node:*', ...serverLayers.map((name) => `\\#${name}/*`), '!\\#library/web'],
    'A page imports nothing of the server.',
  ),
);
