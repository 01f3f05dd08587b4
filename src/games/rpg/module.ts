import type { GameModule } from '../../api/game-module.ts';
import { game } from './game.ts';
import { ArenaResolver } from './graphql/arena-resolver.ts';
import { CharacterResolver } from './graphql/character-resolver.ts';
import { policy } from './policy.ts';

export const rpg: GameModule = {
  game,
  policy,
  pages: ['/arenas/:id'],
  tables: [{ model: 'Arena', collection: 'arenas', indexes: [{ key: { sortKey: 1 }, unique: true }] }],
  resolvers: [ArenaResolver, CharacterResolver],
};
