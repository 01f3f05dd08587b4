import type { Module } from '#api/module.ts';
import { ArenaResolver } from './arena/graphql/arena-resolver.ts';
import { CharacterResolver } from './arena/graphql/character-resolver.ts';
import { OpenArenaResolver } from './arena/graphql/open-arena-resolver.ts';
import { arenaKind } from './arena/kind.ts';
import { policy, scope } from './arena/policy.ts';
import { pages } from './pages.ts';
import { refusals } from './refusals.ts';

export const rpg: Module = {
  name: 'rpg',
  kinds: [{ kind: arenaKind, policy, scope }],
  refusals,
  demo: () => import('./demo/demo.ts'),
  resolvers: [ArenaResolver, CharacterResolver, OpenArenaResolver],
  pages,
};
