import { SignedInDocument } from '../generated/graphql.ts';
import { run } from './placar.ts';
import { bearer, forget, fragment, isLastToken, keepGivenToken, secrets } from './secret.ts';
import { stored } from './storage.ts';

const askAgainMs = 5000;

const endedItem = `placar.ended ${location.pathname}`;

/** Why this page lost its link or key, if it did: "expired", "revoked" or "wrong". The tab keeps it through the reload. */
export const whyEnded = () => stored('sessionStorage', endedItem);

export const dismissEnded = () => void stored('sessionStorage', endedItem, null);

if (fragment.has('token')) dismissEnded();

interface Verdict {
  readonly data?: { readonly server: { readonly reason: string | null } } | null;
  readonly errors?: readonly { readonly extensions?: { code?: string; details?: { reason?: string } } }[];
}

/** Why the server does not take a secret, or null where it does. It rejects where the server cannot say. */
export async function faultOf(secret: string): Promise<string | null> {
  if (!/^[ -~]+$/.test(secret)) return 'wrong';
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...bearer(secret) },
    body: JSON.stringify({ query: '{ server { reason } }' }),
  });
  const { data, errors } = (await response.json()) as Verdict;
  const { code, details } = errors?.[0]?.extensions ?? {};
  if (data) return data.server.reason;
  if (code !== 'UNAUTHENTICATED') throw new Error('The server did not judge the secret.');
  return details?.reason ?? 'wrong';
}

/** Says whether any was dropped. */
async function dropEnded(): Promise<boolean> {
  let dropped = false;
  for (const secret of secrets) {
    const fault = await faultOf(secret);
    if (!fault || (fault === 'wrong' && isLastToken(secret))) continue;
    forget(secret);
    stored('sessionStorage', endedItem, fault);
    dropped = stored('sessionStorage', endedItem) !== null;
  }
  return dropped;
}

/** Watches the page's secrets. One that ends is forgotten, and the page is loaded again with what is left. */
export function watchSecrets(): void {
  if (secrets.length === 0) return;
  const again = () => setTimeout(watchSecrets, askAgainMs);
  run(
    SignedInDocument,
    {},
    {
      next: keepGivenToken,
      refused: () => void dropEnded().then((dropped) => (dropped ? location.reload() : again()), again),
    },
  );
}
