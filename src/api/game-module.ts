import type { Router } from 'express';
import type { TableDefinition } from '../database/rows.ts';
import type { Game } from '../engine/game.ts';
import type { Policy } from './access/policy.ts';

/** What a game's folder hands to app.ts. */
export interface GameModule {
  readonly game: Game;
  readonly policy: Policy;
  readonly tables: readonly TableDefinition[];
  /** type-graphql resolver classes. Their context is `Context`. */
  readonly resolvers: readonly (new () => object)[];
  /** The REST paths, made with `restRouter`. */
  readonly routes?: Router;
}
