import type { Connection } from './connection.ts';
import { gaveUp, refusalOf, type GraphqlError } from './refusal.ts';

export interface TokenWatcher {
  /** The server has taken all the tokens, on this connection. */
  readonly accepted?: () => void;
  /** The server does not take a token, for a reason: "expired", "revoked" or "wrong". */
  readonly ended: (token: string, reason: string) => void;
}

interface Verdict {
  readonly data?: { readonly server: { readonly reason: string | null } } | null;
  readonly errors?: readonly GraphqlError[];
}

export const bearer = (tokens: readonly string[]): Record<string, string> =>
  tokens.length > 0 ? { authorization: `Bearer ${tokens.join(',')}` } : {};

/** It asks over HTTP, since a socket keeps the tokens that it was opened with. */
export async function faultOf(origin: string, token: string): Promise<string | null> {
  if (!/^[ -~]+$/.test(token)) return 'wrong';
  const { data, errors: [error] = [] } = await fetch(`${origin}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...bearer([token]) },
    body: JSON.stringify({ query: '{ server { reason } }' }),
  })
    .then((response) => response.json() as Promise<Verdict>)
    .catch((): Verdict => ({}));
  if (data) return data.server.reason;
  const refusal = error ? refusalOf(error) : gaveUp('no-answer');
  if (refusal.code !== 'UNAUTHENTICATED') throw refusal;
  return (refusal.details.reason as string | undefined) ?? 'wrong';
}

export function watchTokens(
  connection: Connection,
  origin: string,
  tokens: readonly string[],
  { accepted, ended }: TokenWatcher,
): () => void {
  if (tokens.length === 0) return () => undefined;
  const told = new Map<string, string>();
  let watching = true;
  // The refusal does not say which token has ended. One that cannot be judged now is judged at the next.
  async function judge(): Promise<void> {
    const faults = await Promise.all(tokens.map((token) => faultOf(origin, token).catch(() => null)));
    tokens.forEach((token, index) => {
      const fault = faults[index];
      if (!watching || !fault || told.get(token) === fault) return;
      told.set(token, fault);
      ended(token, fault);
    });
  }
  function next(): void {
    told.clear();
    accepted?.();
  }
  const subscriber = { next, refused: () => void judge(), retryRefused: true };
  const stop = connection.run('subscription { signedIn }', {}, subscriber, () => (watching = false));
  return () => {
    watching = false;
    stop();
  };
}
