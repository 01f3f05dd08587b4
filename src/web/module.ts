import type { ComponentType } from 'preact';
import { pageParameter } from '#contract/page-path.ts';
import type { Action } from './browser/hooks.ts';
import type { Server } from './browser/rights.ts';
import type { Game, PersonQuery } from './generated/graphql.ts';
import type { Navigation } from './navigation/navigation.ts';

export type Loading<Props> = Promise<{ default: ComponentType<Props> }>;

/** Each page is loaded by itself, and is given the one parameter of its path. */
type PageLoader = (device: { watching: boolean }) => Loading<{ id: string }>;

/** What each part of a person's page works with. */
export interface SectionProps {
  readonly person: NonNullable<PersonQuery['person']>;
  readonly server: Server;
  readonly action: Action;
  /** It changes when the page's data should be read again. */
  readonly again: unknown;
}

/** Where a game may have a part: on the home page, on a person's, and among every page's notices. */
export interface Slots {
  /** The form that starts a game. */
  start: { readonly server: Server };
  /** What is being played. */
  home: { readonly server: Server };
  person: SectionProps;
  notice: { readonly server: Server; readonly pageOf: Game | undefined };
}

/** All that one folder brings to the pages. `modules.ts` lists them. It is loaded on every page, so it only points. */
export interface WebModule {
  readonly game?: Game;
  readonly pages: readonly { name: string; pattern: RegExp; load: PageLoader }[];
  readonly navigation: () => Promise<{ default: Navigation }>;
  readonly parts?: { readonly [Slot in keyof Slots]?: () => Loading<Slots[Slot]> };
  /** The playground's tabs, with a query field that the schema has only when it serves the game. */
  readonly examples?: () => Promise<{ field: string; tabs: readonly string[] }>;
}

/** Pairs a module's paths with their pages. A page without a path, or a path without a page, is a type error. */
export function pagesAt<Name extends string>(
  paths: Record<Name, string>,
  loaders: Record<NoInfer<Name>, PageLoader>,
): WebModule['pages'] {
  return (Object.keys(paths) as Name[]).map((name) => ({
    name,
    pattern: new RegExp(`^${paths[name].replace(pageParameter, '([^/]+)')}$`, 'i'),
    load: loaders[name],
  }));
}
