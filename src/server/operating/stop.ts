import type { Server } from 'node:http';
import type { Database } from '#database/connect.ts';
import type { Presence } from '#database/presence.ts';
import { deadlineMs } from '#engine/unavailable.ts';
import type { Traffic } from './traffic.ts';
import { within } from './within.ts';

/** What a server has opened. A start that fails half-way has only some of it. */
export interface Opened {
  readonly database: Database;
  readonly presence: Presence;
  readonly traffic: Traffic;
  /** What acts with nobody calling. */
  readonly background: { stop(): Promise<void> }[];
  engine?: { close(): Promise<void> };
  follower?: { stop(): Promise<void> };
  apollo?: { stop(): Promise<void> };
  http?: Server;
  sockets?: { close(): Promise<void>; terminate(): void };
}

/** Answers what is in flight and closes everything, in 7 s at most whatever the database and clients do. */
export async function stopServer(opened: Opened): Promise<void> {
  const { database, presence, traffic, background, engine, follower, apollo, http, sockets } = opened;
  // The port stays open meanwhile, so that /readyz can say why.
  await within(
    deadlineMs + 500,
    Promise.allSettled([traffic.drain(), ...background.map((work) => work.stop())]),
  );
  http?.close();
  const closing = [sockets?.close(), engine?.close(), follower?.stop(), apollo?.stop(), presence.leave()];
  await within(1500, Promise.allSettled(closing.filter((each) => each !== undefined)));
  http?.closeAllConnections();
  sockets?.terminate();
  await within(1000, database.close());
}
