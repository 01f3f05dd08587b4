import type { IntentionStorage } from '../intention.ts';
import type { TableOptions } from './types.ts';

/** What a table's client uses of a browser. */
export interface Page {
  readonly location: { readonly href: string };
  readonly history: { readonly state: unknown; replaceState(state: unknown, unused: '', url: string): void };
  readonly sessionStorage: IntentionStorage;
  readonly localStorage: IntentionStorage;
}

/** Newer Nodes have storage too, which all the bots of a process would share. They have no address. */
export function thisPage(): Page | undefined {
  const page = globalThis as Partial<Page>;
  return page.location && page.history ? (page as Page) : undefined;
}

/** The server and the game, from the options or else from the page's address. */
export function siteOf(options: TableOptions, page: Page | undefined) {
  const address = page && new URL(page.location.href);
  const { url = address?.origin, game = address?.pathname.split('/')[1] } = options;
  if (url === undefined || game === undefined)
    throw new TypeError(
      "Outside a page, connect needs a url and a game, as in { url: 'http://127.0.0.1:4000', game: 'eights' }.",
    );
  // It goes into the text of operations.
  if (!/^[a-z][a-z0-9]*$/.test(game))
    throw new TypeError(
      `"${game}" is no game's name. Give connect the option game, or serve the page under /NAME/.`,
    );
  if (!/^https?:\/\//.test(url)) throw new TypeError(`The url must begin with http:// or https://: ${url}`);
  const { origin } = new URL(url);
  const home =
    address && address.origin !== origin ? address.origin + address.pathname : `${origin}/${game}/`;
  return { origin, game, home };
}

/** A table's code as the server writes it. */
export const codeOf = (typed: string) => typed.replace(/[\s-]/g, '').toUpperCase();

const parts = { table: 'search', token: 'hash' } as const;

/** The `?table=` or the `#token=` of the page's address. */
export function inAddress(page: Page | undefined, name: keyof typeof parts): string | undefined {
  const value = page && new URLSearchParams(new URL(page.location.href)[parts[name]].slice(1)).get(name);
  return value?.trim() ? value : undefined;
}

export function dropFromAddress(page: Page | undefined, name: keyof typeof parts): void {
  if (!page || !inAddress(page, name)) return;
  const address = new URL(page.location.href);
  const rest = new URLSearchParams(address[parts[name]].slice(1));
  rest.delete(name);
  address[parts[name]] = rest.toString();
  page.history.replaceState(page.history.state, '', address.href);
}
