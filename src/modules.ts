import 'reflect-metadata';
import type { Module } from './api/module.ts';
import { bowling } from './games/bowling/module.ts';
import type { BowlingSettings } from './games/bowling/settings.ts';
import { checkers } from './games/checkers/module.ts';
import type { CheckersSettings } from './games/checkers/settings.ts';
import { rpg } from './games/rpg/module.ts';
import { ownGames } from './library/module.ts';
import { people } from './people/module.ts';
import { results } from './results/module.ts';

/**
 * Bowling comes first, so that POST /game/move/score is a roll.
 * @internal The package's types leave it out, or they would need those of Express and MongoDB.
 */
export const modules: readonly Module[] = [bowling, checkers, rpg, people, results, ownGames];

// What `createPlacar` takes.
export type BuiltInGame = 'bowling' | 'checkers' | 'rpg';
export type GameSettings = BowlingSettings & CheckersSettings;
