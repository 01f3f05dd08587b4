import type { Client } from '#client/index.ts';
import type { Server } from '../browser/rights.ts';
import type { Game } from '../generated/graphql.ts';
import type { WebModule } from '../module.ts';

/** A page to go to. */
export interface Destination {
  readonly path: string;
  readonly parameters?: Record<string, string> | undefined;
  readonly text: string;
  /** What tells it from others of its sort, such as who is playing there. */
  readonly detail?: string | undefined;
}

/** Someone to the server, and the way to ask it as them. */
export interface Asker {
  readonly server: Server;
  readonly query: Client['query'];
}

/** The way back to the page with this id, or undefined where its game is over or is not the asker's. */
type Resume = (id: string, asker: Asker) => Promise<Destination | undefined> | Destination | undefined;

/** One module's part of the site. */
export interface Navigation<Name extends string = string> {
  readonly title: string;
  /** Its few main pages, with false in place of each that this holder may not open. */
  readonly links: (server: Server) => readonly (Destination | false)[];
  /** Whether this holder has any use for its `start` part, on the home page. */
  readonly starts?: (server: Server) => boolean;
  /** Its pages for playing and for TVs, which have no room for those links. They are in the menu there. */
  readonly fullScreen?: readonly Name[];
  /** Its pages that a holder comes back to. Each is asked about the links that a device keeps, and about its last visits. */
  readonly resume?: Partial<Record<Name, Resume>>;
  /** The games that the person of a personal link is playing now. */
  readonly playing?: (person: string, asker: Asker) => Promise<readonly Destination[]>;
}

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
