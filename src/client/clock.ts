import type { Connection } from './connection.ts';

const longestTripMs = 2000;
const measureEveryMs = 60_000;

/** The server's time. It is measured only while someone reads it, so it needs no timer. */
export function clockOn(connection: Connection) {
  let leadMs = 0;
  let last = { at: 0, sockets: 0 };
  let measuring: Promise<void> | undefined;

  async function measure(): Promise<void> {
    const sent = Date.now();
    const { now } = await connection.ask<{ now: string }, undefined>('{ now }').finally(() => {
      measuring = undefined;
      last = { at: Date.now(), sockets: connection.socket.opened };
    });
    // A long trip was spent waiting for a connection, and not on the way back.
    leadMs = Date.parse(now) + Math.min(Date.now() - sent, longestTripMs) / 2 - Date.now();
  }
  const syncClock = () => (measuring ??= measure());

  function now(): number {
    if (Math.abs(Date.now() - last.at) > measureEveryMs || last.sockets !== connection.socket.opened)
      syncClock().catch(() => undefined);
    return Date.now() + leadMs;
  }

  return { now, syncClock };
}
