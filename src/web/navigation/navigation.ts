import type { Client } from '#client/index.ts';
import type { Server } from '../browser/rights.ts';

/** A page to go to. */
export interface Destination {
  readonly path: string;
  readonly parameters?: Record<string, string> | undefined;
  readonly text: string;
  /** What tells it from others of its sort, such as who is playing there. */
  readonly detail?: string | undefined;
}

/** Links under one heading. */
export interface Group {
  readonly title: string;
  readonly links: readonly Destination[];
  /** What the home page says of it. */
  readonly note?: string | undefined;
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
  /** Where it stands for several games: each one's links, for the home page and the menu. */
  readonly groups?: (server: Server) => readonly Group[];
  /** Whether this holder has any use for its `start` part, on the home page. */
  readonly starts?: (server: Server) => boolean;
  /** Its pages for playing and for TVs, which have no room for those links. They are in the menu there. */
  readonly fullScreen?: readonly Name[];
  /** Its pages that a holder comes back to. Each is asked about the links that a device keeps, and about its last visits. */
  readonly resume?: Partial<Record<Name, Resume>>;
  /** The games that the person of a personal link is playing now. */
  readonly playing?: (person: string, asker: Asker) => Promise<readonly Destination[]>;
}
