import type { ComponentType } from 'preact';
import { pageParameter } from '#contract/page-path.ts';

/** Each page is loaded by itself, and is given the one parameter of its path. */
export type PageLoader = () => Promise<{ default: ComponentType<{ id: string }> }>;

export interface Route {
  readonly pattern: RegExp;
  readonly load: PageLoader;
}

/** Pairs a module's paths with their pages. A page without a path, or a path without a page, is a type error. */
export function routesFor<Name extends string>(
  paths: Record<Name, string>,
  loaders: Record<NoInfer<Name>, PageLoader>,
): Route[] {
  return (Object.keys(paths) as Name[]).map((name) => ({
    pattern: new RegExp(`^${paths[name].replace(pageParameter, '([^/]+)')}$`, 'i'),
    load: loaders[name],
  }));
}
