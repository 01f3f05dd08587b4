import type { GraphiQLProps } from 'graphiql';
import { signedOut } from '../browser/secret.ts';
import { stored, unstore } from '../browser/storage.ts';

/** GraphiQL's history keeps each call's headers, whatever `shouldPersistHeaders` says. */
const histories = ['graphiql:queries', 'graphiql:favorites'];

const withoutHeaders = (json: string) =>
  JSON.stringify(JSON.parse(json), (key, value: unknown) => (key === 'headers' ? undefined : value));

const clear = () => unstore('localStorage', /^graphiql:/);

// GraphiQL writes a while after each edit, so a write may cross another tab's Sign out, or follow it.
addEventListener('storage', () => signedOut() && clear());

/** Keeps no header, since a key that was typed only there has no Sign out to forget it. */
export const storage: GraphiQLProps['storage'] = {
  getItem: (item) => stored('localStorage', item),
  setItem(item, value) {
    if (!signedOut()) stored('localStorage', item, histories.includes(item) ? withoutHeaders(value) : value);
  },
  removeItem: (item) => stored('localStorage', item, null),
  clear,
  // GraphiQL reads this only after an error, and `stored` throws none.
  length: 0,
};
