import { gaveUp, Refusal } from './refusal.ts';

/** Where requests go, and as whom. */
export interface Site {
  readonly origin: string;
  readonly authorization: Record<string, string>;
}

interface Problem {
  readonly detail?: string;
  readonly code?: string;
  readonly details?: Refusal['details'];
}

/** Makes one request to a REST path, and reads its reply. It rejects only with a `Refusal`. */
export async function request<Answer>(
  { origin, authorization }: Site,
  path: string,
  read: (response: Response) => Promise<Answer>,
  init: Omit<RequestInit, 'headers'> & { readonly headers?: Record<string, string> } = {},
): Promise<Answer> {
  let problem: Problem = {};
  try {
    // The path is never read as an address, which could take the token to another host.
    const url = `${origin}/${path.replace(/^\//, '')}`;
    const response = await fetch(url, { ...init, headers: { ...authorization, ...init.headers } });
    if (response.ok) return await read(response);
    problem = { ...((await response.json()) as Problem) };
  } catch {
    // What is cut short, or is a proxy's page, is no answer of Placar's.
  }
  const { detail, code, details } = problem;
  throw detail && code
    ? new Refusal(detail, code, details)
    : gaveUp(init.signal?.aborted ? 'withdrawn' : 'no-answer');
}
