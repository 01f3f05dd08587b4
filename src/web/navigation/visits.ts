import { watching } from '../browser/secret.ts';
import { stored } from '../browser/storage.ts';

// The key, a personal link and an open server serve every page, so there no link says which game is this device's.

const item = (page: string) => `placar.visit ${page}`;

/** Makes this address the device's last of its page. Its parameters may name a seat. */
export function noteVisit(page: string): void {
  const own = [...new URLSearchParams(location.search)].filter(
    ([name]) => name !== 'lang' && name !== 'theme',
  );
  if (!watching)
    stored('localStorage', item(page), `${location.pathname}?${new URLSearchParams(own).toString()}`);
}

export const lastVisit = (page: string) => stored('localStorage', item(page));
