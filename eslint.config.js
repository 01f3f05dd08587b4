import js from '@eslint/js';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const games = readdirSync(new URL('src/games', import.meta.url));
const transports = ['graphql', 'graphql-*', 'type-graphql', '@apollo/*', 'express', 'ws'];
const storage = ['#prisma', '@prisma/*', 'mongodb'];
const folders = (...names) => names.map((name) => `**/${name}/**`);

/** Holds one import direction: `files` may import nothing that `group` matches. */
const forbid = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});

export default ts.config(
  { ignores: ['dist', '**/generated', '**/node_modules', '.placar'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['src/web/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: ts.configs.strictTypeChecked,
    languageOptions: { parserOptions: { projectService: true } },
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
    languageOptions: { globals: globals.jest },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  forbid(
    ['src/engine/**', 'src/input/**'],
    [...transports, ...storage, ...folders('games', 'api', 'server', 'database', 'web')],
    'The engine knows no game, no transport and no database driver.',
  ),
  forbid(
    ['src/database/**'],
    [...transports, ...folders('games', 'api', 'server', 'web')],
    'Storage knows no game and no transport.',
  ),
  forbid(['src/api/**'], folders('games', 'server', 'web'), 'What the games share knows none of them.'),
  forbid(['src/server/**'], folders('games'), 'Games reach the server through app.ts.'),
  ...games.flatMap((game) => {
    const others = folders(...games.filter((other) => other !== game));
    return [
      forbid(
        [`src/games/${game}/**`],
        [...others, ...folders('server', 'web')],
        'A game imports no other game and nothing of the server.',
      ),
      forbid(
        [`src/games/${game}/*/rules/**`],
        [...others, ...transports, ...storage, 'node:*', ...folders('api', 'server', 'database', 'graphql')],
        'Rules are pure: no I/O, no clock and no framework.',
      ),
    ];
  }),
);
