// placar/client. Node is given node.ts in its place.
import { clientOver, type Client, type ClientOptions } from './client.ts';

export type { Client, ClientOptions };
export type { Intention } from './intention.ts';
export type { Operation, Subscriber } from './operation.ts';
export { Refusal } from './refusal.ts';

export const createClient = (options: ClientOptions): Client => clientOver(undefined, options);
