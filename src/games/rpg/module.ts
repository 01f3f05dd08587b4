import type { Module } from '#api/module.ts';
import { ArenaResolver } from './arena/graphql/arena-resolver.ts';
import { enterArena, grantEntry } from './arena/graphql/entry.ts';
import { mutations } from './arena/graphql/mutations.ts';
import { arenaKind } from './arena/kind.ts';
import { policy, scope } from './arena/policy.ts';
import { pages } from './pages.ts';
import { refusals } from './refusals.ts';

export const rpg: Module = {
  name: 'rpg',
  kinds: [{ kind: arenaKind, policy, scope }],
  refusals,
  demo: () => import('./demo/demo.ts'),
  resolvers: [ArenaResolver],
  mutations: () => ({ ...mutations, grantEntry, enterArena }),
  pages,
};
