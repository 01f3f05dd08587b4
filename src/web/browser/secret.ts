import { itemsIn, stored, unstore } from './storage.ts';

/** A device keeps one key, one token of staff's and one personal link, which serve every page. */
const items = { key: 'placar.key', staff: 'placar.staff', person: 'placar.person' };
/** It changes at every sign-out, so that a tab which slept through one notices. */
const epochItem = 'placar.signed-out';
/** The playground keeps what was typed in it, which may hold a key or a token. */
const secretItems = /^(placar\.(key|staff|person|token |side |seat |visit |joining)|graphiql:)/;

/** The page's link is only for watching, whatever else this device may do. */
export const watching = new URLSearchParams(location.search).has('watch');

/** Any other token belongs to the page that its link led to. */
const tokenItem = (path: string) => `placar.token ${path}${watching ? '?watch' : ''}`;

/** What the link to this page carried after its `#`. It leaves the address bar at once, so no screen shows it. */
export const fragment = new URLSearchParams(location.hash.slice(1));
if (location.hash) history.replaceState(null, '', location.pathname + location.search);

interface Claims {
  readonly person?: string;
  readonly role?: string;
  readonly at?: number;
  readonly expiresAt?: number;
}

/** Only the server can say whether a token is good. Its claims are read here to know where it belongs. */
function claimsOf(token: string): Claims {
  try {
    return {
      ...(JSON.parse(atob((token.split('.')[1] ?? '').replace(/-/g, '+').replace(/_/g, '/'))) as Claims),
    };
  } catch {
    return {};
  }
}

function holderOf(token: string): Claims {
  const { person, role } = claimsOf(token);
  return { person, role };
}

function deviceItemOf(token: string): string | undefined {
  const { person, role } = holderOf(token);
  return person ? items.person : role === 'DESK' || role === 'READER' ? items.staff : undefined;
}

/** Whether a link is another's than this device's, as when a parent opens a child's, or the desk tries one out. */
function isVisiting(token: string): boolean {
  const item = deviceItemOf(token);
  const own = item && stored('localStorage', item);
  if (own) return JSON.stringify(holderOf(own)) !== JSON.stringify(holderOf(token));
  return item === items.person && [items.key, items.staff].some((each) => stored('localStorage', each));
}

const epoch = stored('localStorage', epochItem) ?? '';
if ((stored('sessionStorage', epochItem) ?? epoch) !== epoch) unstore('sessionStorage', secretItems);
stored('sessionStorage', epochItem, epoch);

const given = fragment.get('token') ?? undefined;
const pageItem = tokenItem(location.pathname);
// Two tabs may hold the two sides of one match, so the tab's own token comes first.
const ofTab = stored('sessionStorage', pageItem, given);

/** This tab's link, where the device keeps it only when asked to. */
export const visitingToken = ofTab && isVisiting(ofTab) ? ofTab : undefined;

// A link that was opened to be tried must not replace the device's own before it is known to be good.
if (given && !stored('localStorage', deviceItemOf(given) ?? pageItem)) keepGivenToken();

const [key, staff, ofPage, person] = [items.key, items.staff, pageItem, items.person].map((item) =>
  stored('localStorage', item),
);
const candidates = [...new Set([ofTab, key, staff, ofPage, person])].flatMap((each) => each ?? []);
const [first] = candidates;

/** What this page calls with: one secret, or a game's token and the personal link. */
export const secrets =
  first && person && first !== key && !deviceItemOf(first) ? [first, person] : candidates.slice(0, 1);

/** Whether this tab's link stands in front of a secret of the device's own. */
export const hidesOwn = Boolean(
  visitingToken ?? (ofTab && [key, staff].some((each) => each && each !== ofTab)),
);

export const personalToken = secrets.find((each) => deviceItemOf(each) === items.person);

export const authorization: Record<string, string> = first
  ? { authorization: `Bearer ${secrets.join(',')}` }
  : {};

/** Whether a secret that the server does not know is worth keeping, in case its next restart does. */
export const isLastToken = (secret: string) => secret !== key && candidates.length === 1;

export function keepOnDevice(token: string): void {
  stored('localStorage', deviceItemOf(token) ?? pageItem, token);
}

/** For once the server has taken the page's secrets. */
export function keepGivenToken(): void {
  if (given && !visitingToken) keepOnDevice(given);
}

/** Forgets one secret, wherever it is kept. */
export function forget(secret: string): void {
  if (ofTab === secret) stored('sessionStorage', tokenItem(location.pathname), null);
  for (const item of [...Object.values(items), tokenItem(location.pathname)])
    if (stored('localStorage', item) === secret) stored('localStorage', item, null);
}

/** Forgets the page's link to a game, where the device has something else to call with, and loads the page again. */
export function dropGameLink(): void {
  if (!first || candidates.length === 1) return;
  forget(first);
  history.replaceState(null, '');
  location.reload();
}

/** Leaves this tab's link, and loads the page again as the device's own holder. */
export function leaveLink(): void {
  stored('sessionStorage', tokenItem(location.pathname), null);
  location.reload();
}

/** Makes this tab's link the device's own, on the pages that the tab opened with the former one too. */
export function keepLink(): void {
  if (visitingToken) keepOnDevice(visitingToken);
  unstore('sessionStorage', /^placar\.token /);
  location.reload();
}

export function keepKey(value: string): void {
  stored('localStorage', items.key, value);
  leaveLink();
}

/** Forgets the key and every link, in every tab. */
export function signOut(): void {
  unstore('localStorage', secretItems);
  unstore('sessionStorage', secretItems);
  stored('localStorage', epochItem, String(Date.now()));
  location.reload();
}

/** Whether any tab has signed out since this page was loaded. */
export const signedOut = () => (stored('localStorage', epochItem) ?? '') !== epoch;

function heedSignOut(): void {
  if (signedOut()) location.reload();
}
for (const event of ['storage', 'pageshow']) addEventListener(event, heedSignOut);

/** Keeps this page's token for the path that the page is about to take, so that a reload there finds it. */
export function keepTokenFor(path: string): void {
  if (!first || first === key || deviceItemOf(first)) return;
  stored('sessionStorage', tokenItem(path), first);
  stored('localStorage', tokenItem(path), first);
}

export const keptTokenFor = (path: string) => stored('localStorage', tokenItem(path));

/** Whether this device has a link to another page. One that has ended is forgotten when that page finds out. */
export const tokenKeptFor = (path: string) => keptTokenFor(path) !== null;

const stores = ['sessionStorage', 'localStorage'] as const;

/** Whether there is anything to sign out of, be it only a link to another page. */
export const holdsAny = () =>
  secrets.length > 0 ||
  stores.some((store) => itemsIn(store).some((item) => /^placar\.(key|staff|person|token )/.test(item)));

/** The games' links that this device keeps and that have not expired, newest first, each with the pages that it is kept for. */
export function keptLinks(now: number): { token: string; addresses: string[] }[] {
  const kept = new Map<string, Set<string>>();
  for (const store of stores)
    for (const item of itemsIn(store)) {
      const address = /^placar\.token (.*)/.exec(item)?.[1];
      const token = address && stored(store, item);
      if (token && !deviceItemOf(token) && now < (claimsOf(token).expiresAt ?? 0))
        kept.set(token, (kept.get(token) ?? new Set<string>()).add(address));
    }
  return [...kept]
    .sort(([a], [b]) => (claimsOf(b).at ?? 0) - (claimsOf(a).at ?? 0))
    .map(([token, addresses]) => ({ token, addresses: [...addresses] }));
}

/** Makes a kept link serve the page that its game has moved to. */
export function carryTo(path: string, token: string): void {
  const item = `placar.token ${path}`;
  stored('sessionStorage', item, token);
  if (!stored('localStorage', item)) stored('localStorage', item, token);
}
