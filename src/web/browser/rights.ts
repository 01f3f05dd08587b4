import type { ServerQuery } from '../generated/graphql.ts';

// What a page offers. The server still judges each call by its secret.

export type Server = ServerQuery['server'];

export const operates = (server: Server | undefined) => server?.caller === 'OPERATOR';

/** The operator or the desk. */
export const runs = (server: Server | undefined) => operates(server) || server?.grant?.role === 'DESK';

export const readsAll = (server: Server | undefined) => runs(server) || server?.grant?.role === 'READER';

export const readsHistory = (server: Server | undefined) =>
  server?.privateHistory === false || readsAll(server);

/** Whether this device's invitation or entry code has let in all that it may. */
export const isFull = (server: Server | undefined) =>
  (server?.grant?.registered ?? 0) >= (server?.grant?.cap ?? Infinity);

/** Whether a person's id, as a game has it, is that of this device's personal link. */
export const isMe = (server: Server | undefined, id: string | null | undefined) =>
  Boolean(id && server?.person && [server.person.id, ...server.person.formerIds].includes(id));

/** What the caller may play in a place: all of it, one seat, or nothing. `isHere` judges what its token is for. */
export function holding(
  server: Server | undefined,
  isHere: (id: string) => boolean,
): { seat?: string } | undefined {
  if (runs(server)) return {};
  const { place, seat, readOnly } = server?.grant ?? {};
  if (!place || readOnly || !isHere(place)) return undefined;
  return seat ? { seat } : {};
}

/** Whether the caller hands out the links of this place: the desk, or its secretary or organiser. */
export const grantsIn = (server: Server | undefined, id: string) =>
  runs(server) ||
  (server?.grant?.delegates === true && server.grant.place?.toLowerCase() === id.toLowerCase());
