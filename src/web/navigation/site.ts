import type { Server } from '../browser/rights.ts';
import type { Game } from '../generated/graphql.ts';
import type { WebModule } from '../module.ts';
import type { Group, Navigation } from './navigation.ts';

export interface Section extends Navigation {
  readonly game: Game | undefined;
  readonly pages: WebModule['pages'];
}

export const loadSections = (modules: readonly WebModule[]): Promise<Section[]> =>
  Promise.all(
    modules.map(async ({ game, pages, navigation }) => ({ game, pages, ...(await navigation()).default })),
  );

/** Which page a path is of, and the one parameter in it. */
export function pageAt<Part extends Pick<WebModule, 'pages'>>(sections: readonly Part[], address: string) {
  const path = address.replace(/\/$/, '');
  for (const section of sections)
    for (const page of section.pages) {
      const found = page.pattern.exec(path);
      if (found) return { section, page, id: decodeURIComponent(found[1] ?? '') };
    }
  return undefined;
}

export const isServed = ({ game }: Section, server: Server) => !game || server.games.includes(game);

export const linksOf = (section: Section, server: Server) =>
  isServed(section, server) ? section.links(server).flatMap((link) => link || []) : [];

export const groupsOf = (section: Section, server: Server): readonly Group[] =>
  section.groups?.(server) ?? [{ title: section.title, links: linksOf(section, server) }];
