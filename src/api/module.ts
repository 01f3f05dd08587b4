import type { Router } from 'express';
import type { JournalEraser } from '../database/erasure/journal-eraser.ts';
import type { Engine } from '../engine/engine.ts';
import type { TaskHandler } from '../engine/task.ts';
import type { Settings } from '../input/settings.ts';
import type { GuardedKind, History } from './caller.ts';
import type { ApiPaths } from './rest/openapi.ts';

/** A type-graphql resolver class. It is made with its module's settings, and its context is `Context`. */
export type ResolverClass = new (settings: never) => object;

/** All that one folder brings to the server. `modules.ts` lists them. */
export interface Module {
  /** Lower case, as PLACAR_GAMES has it. */
  readonly name: string;
  /** It is no game, and every process serves it. */
  readonly shared?: boolean;
  readonly kinds: readonly GuardedKind[];
  /** Its own refusal codes, each with its status on a REST path. */
  readonly refusals?: Readonly<Record<string, number>>;
  readonly settings?: Settings;
  readonly resolvers: readonly ResolverClass[];
  /** Resolvers that add fields to shared types. Every process has them, whether or not it serves the module. */
  readonly sharedResolvers?: readonly ResolverClass[];
  /** The path of each of its pages in the web app, as Express takes it. */
  readonly pages?: Readonly<Record<string, string>>;
  /** The REST paths, made with `restRouter`. */
  readonly routes?: Router;
  /** Those paths, for the OpenAPI document. */
  readonly apiPaths?: ApiPaths;
  readonly history?: History;
  /** One for each type of task that it does. */
  handlers?(engine: Engine, eraser: JournalEraser): readonly TaskHandler[];
}
