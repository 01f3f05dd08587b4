import type { Command } from 'commander';
import type { GraphQLFieldConfigMap, GraphQLSchema } from 'graphql';
import type { Db } from 'mongodb';
import type { Logger } from 'pino';
import type { Config } from '#config.ts';
import type { JournalEraser } from '#database/erasure/journal-eraser.ts';
import type { StorageRecord } from '#database/storage-format.ts';
import type { Engine } from '#engine/engine.ts';
import type { Observer } from '#engine/observer.ts';
import type { TaskHandler } from '#engine/tasks/task.ts';
import type { Settings } from '#input/settings.ts';
import type { Context, GuardedKind, History } from './caller.ts';
import type { Mutations } from './graphql/mutations.ts';
import type { OutputClass } from './graphql/shape-types.ts';
import type { Endpoint, Statuses } from './rest/endpoint.ts';

/** A type-graphql resolver class. It is made with its module's settings, and its context is `Context`. */
export type ResolverClass = new (settings: never) => object;

export type RootFields = Record<
  'query' | 'mutation' | 'subscription',
  GraphQLFieldConfigMap<unknown, Context>
>;

/** What acts with nobody calling. */
export interface Background {
  stop(): Promise<void>;
}

/** What a node lends to such work. */
export interface Surroundings {
  readonly engine: Engine;
  readonly db: Db;
  readonly observer: Observer;
  readonly log: Logger;
  readonly metrics: {
    gauges(
      name: string,
      help: string,
      label: string,
      read: () => Promise<Iterable<readonly [string, number]>>,
    ): void;
    counter<Label extends string>(
      name: string,
      help: string,
      labels: readonly Label[],
    ): (values: Record<Label, string>) => void;
  };
}

/** What a node lends to the handlers of tasks. */
export interface TaskSurroundings extends Surroundings {
  readonly eraser: JournalEraser;
}

/** What a node has once its database is ready, and before it serves anything or runs a task. */
export interface BeforeServing {
  readonly db: Db;
  readonly record: StorageRecord | null;
  readonly config: Config;
  readonly log: Logger;
}

/** What `placar` lends to a module that has subcommands. */
export interface CommandLine {
  readonly subcommand: (name: string) => Command;
  /** A subcommand with the flags that name the database. */
  readonly onDatabase: (name: string) => Command;
  readonly configFrom: (flags: Record<string, unknown>) => Config;
  readonly modules: readonly Module[];
}

/** A game's part of `placar demo`. */
export interface Demo {
  /** In place of its module's settings. */
  readonly settings?: object;
  /** The paths that are worth opening, by what each shows. */
  readonly links: Readonly<Record<string, string>>;
  /** Each plays through the public API for as long as the demo runs. */
  readonly players: readonly ((
    api: <Data>(query: string, variables?: Record<string, unknown>) => Promise<Data>,
  ) => void)[];
}

/** All that one folder brings to the server. `modules.ts` lists them. */
export interface Module {
  /** Lower case, as PLACAR_GAMES has it. */
  readonly name: string;
  /** It is no game, and every process serves it. */
  readonly shared?: boolean;
  readonly kinds: readonly GuardedKind[];
  /** Its own refusal codes, each with its status on a REST path. */
  readonly refusals?: Statuses;
  /** Refusal codes that have no REST path, and that another module may have too. */
  readonly codes?: readonly string[] | undefined;
  readonly settings?: Settings;
  /** Throws a `StartupError` where its settings do not go together. */
  checkSettings?(settings: never): void;
  /** What this node has for it that another may lack. Other nodes find that with `lastServed`. */
  offers?(settings: never): readonly string[];
  /** Throws a `StartupError` where it must not be served on what the database holds. */
  checkStored?(found: BeforeServing): Promise<void>;
  /** Declares its subcommands. Each loads its code when it is run, so that --help stays quick. */
  subcommands?(placar: CommandLine): void;
  demo?(): Promise<{ readonly demo: Demo }>;
  /** A call that start-up invites the operator to try, as a path and curl's arguments. */
  readonly firstCall?: { readonly invitation: string; readonly curl: string };
  readonly resolvers: readonly ResolverClass[];
  /** Types that only a later module's `fields` lead to. */
  readonly types?: readonly OutputClass[];
  mutations?(settings: never): Mutations;
  /** Resolvers that add fields to shared types. Every process has them, whether or not it serves the module. */
  readonly sharedResolvers?: readonly ResolverClass[];
  /** In place of resolvers: root fields as plain graphql-js. `schema` is all that there is so far. */
  readonly fields?: (schema: GraphQLSchema) => RootFields;
  /** The path of each of its pages in the web app, as Express takes it. */
  readonly pages?: Readonly<Record<string, string>>;
  /** What a developer's game has under /NAME/: the files of a folder, and a QR code for each of its tables. */
  readonly site?: { readonly folder?: string | undefined; readonly tables?: boolean };
  readonly endpoints?: readonly Endpoint[];
  readonly history?: History;
  /** One for each type of task that it does. */
  handlers?(engine: Engine, around: TaskSurroundings, settings: never): readonly TaskHandler[];
  /** Starts its work in the background, given its settings. */
  background?(around: Surroundings, settings: never): readonly Background[];
}
