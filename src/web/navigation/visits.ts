import { watching } from '../browser/secret.ts';
import { stored } from '../browser/storage.ts';

// The key, a personal link and an open server serve every page, so there no link says which game is this device's.

/** A look at someone else's game, or a mistyped address, must not push the device's own out. */
const visitsKept = 4;

const item = (page: string) => `placar.visit ${page}`;

/** The addresses at which this device last had a page, newest first. */
export const visitsTo = (page: string) => stored('localStorage', item(page))?.split(' ') ?? [];

/** The address keeps its parameters, as they may name a seat. */
export function noteVisit(page: string): void {
  if (watching) return;
  const own = [...new URLSearchParams(location.search)].filter(
    ([name]) => name !== 'lang' && name !== 'theme',
  );
  const path = `${location.pathname}?`;
  const others = visitsTo(page).filter((address) => !address.startsWith(path));
  stored(
    'localStorage',
    item(page),
    [path + new URLSearchParams(own).toString(), ...others].slice(0, visitsKept).join(' '),
  );
}
