import { stored, unstore } from './storage.ts';

/** A device keeps one key, one token of staff's and one personal link, which serve every page. */
const items = { key: 'placar.key', staff: 'placar.staff', person: 'placar.person' };
/** It changes at every sign-out, so that a tab which slept through one notices. */
const epochItem = 'placar.signed-out';
const secretItems = /^placar\.(key|staff|person|token |side |joining)/;

/** The page's link is only for watching, whatever else this device may do. */
export const watching = new URLSearchParams(location.search).has('watch');

/** Any other token belongs to the page that its link led to. */
const tokenItem = (path: string) => `placar.token ${path}${watching ? '?watch' : ''}`;

/** What the link to this page carried after its `#`. It leaves the address bar at once, so no screen shows it. */
export const fragment = new URLSearchParams(location.hash.slice(1));
if (location.hash) history.replaceState(null, '', location.pathname + location.search);

/** Only the server can say whether a token is good. Its claims are read here to know where it belongs. */
function deviceItemOf(token: string): string | undefined {
  try {
    const claims = atob((token.split('.')[1] ?? '').replace(/-/g, '+').replace(/_/g, '/'));
    const { person, role } = JSON.parse(claims) as { person?: string; role?: string };
    return person ? items.person : role === 'DESK' || role === 'READER' ? items.staff : undefined;
  } catch {
    return undefined;
  }
}

const epoch = stored('localStorage', epochItem) ?? '';
if ((stored('sessionStorage', epochItem) ?? epoch) !== epoch) unstore('sessionStorage', secretItems);
stored('sessionStorage', epochItem, epoch);

const given = fragment.get('token') ?? undefined;
const pageItem = tokenItem(location.pathname);
// Two tabs may hold the two sides of one match, so the tab's own token comes first.
const ofTab = stored('sessionStorage', pageItem, given);
// A link that was opened to be tried must not replace the device's own before it is known to be good.
if (given && !stored('localStorage', deviceItemOf(given) ?? pageItem)) keepOnDevice(given);

const [key, staff, ofPage, person] = [items.key, items.staff, pageItem, items.person].map((item) =>
  stored('localStorage', item),
);
const candidates = [...new Set([ofTab, key, staff, ofPage, person])].flatMap((each) => each ?? []);
const [first] = candidates;

/** What this page calls with: one secret, or a game's token and the personal link. */
export const secrets =
  first && person && first !== key && !deviceItemOf(first) ? [first, person] : candidates.slice(0, 1);

/** Whether the device has the key or a token of staff's, which this tab's link stands in front of. */
export const hidesStaff = Boolean(ofTab) && [key, staff].some((each) => each && each !== ofTab);

export const personalToken = secrets.find((each) => deviceItemOf(each) === items.person);

export const bearer = (secret: string) => ({ authorization: `Bearer ${secret}` });

export const authorization: Record<string, string> = first ? bearer(secrets.join(',')) : {};

/** Whether a secret that the server does not know is worth keeping, in case its next restart does. */
export const isLastToken = (secret: string) => secret !== key && candidates.length === 1;

export function keepOnDevice(token: string): void {
  stored('localStorage', deviceItemOf(token) ?? pageItem, token);
}

/** For once the server has taken the page's secrets. */
export function keepGivenToken(): void {
  if (given) keepOnDevice(given);
}

/** Forgets one secret, wherever it is kept. */
export function forget(secret: string): void {
  if (ofTab === secret) stored('sessionStorage', tokenItem(location.pathname), null);
  for (const item of [...Object.values(items), tokenItem(location.pathname)])
    if (stored('localStorage', item) === secret) stored('localStorage', item, null);
}

/** Leaves this tab's link, and loads the page again as the device's own holder. */
export function leaveLink(): void {
  stored('sessionStorage', tokenItem(location.pathname), null);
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

function heedSignOut(): void {
  if ((stored('localStorage', epochItem) ?? '') !== epoch) location.reload();
}
for (const event of ['storage', 'pageshow']) addEventListener(event, heedSignOut);

/** Keeps this page's token for the path that the page is about to take, so that a reload there finds it. */
export function keepTokenFor(path: string): void {
  if (!first || first === key || deviceItemOf(first)) return;
  stored('sessionStorage', tokenItem(path), first);
  stored('localStorage', tokenItem(path), first);
}
