import { bowling } from '#games/bowling/web/module.ts';
import { checkers } from '#games/checkers/web/module.ts';
import { rpg } from '#games/rpg/web/module.ts';
import { ownGames } from '#library/web/module.ts';
import { people } from '#people/web/module.ts';
import type { WebModule } from './module.ts';

export const modules: readonly WebModule[] = [bowling, checkers, rpg, ownGames, people];
