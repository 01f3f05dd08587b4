import 'reflect-metadata';
import type { Module } from './api/module.ts';
import { bowling } from './games/bowling/module.ts';
import { checkers } from './games/checkers/module.ts';
import { rpg } from './games/rpg/module.ts';
import { people } from './people/module.ts';
import { results } from './results/module.ts';

/** Bowling comes first, so that POST /game/move/score is a roll. */
export const modules: readonly Module[] = [bowling, checkers, rpg, people, results];
