// Processor time, from Linux's /proc.
import { MongoClient } from 'mongodb';
import { readFileSync } from 'node:fs';

const microsecondsInTick = 10_000;

/** The name of a process or a thread, and its user and system time in microseconds. */
export function clock(path) {
  const [, name, rest] = /\((.*)\) (.*)/.exec(readFileSync(`/proc/${path}/stat`, 'utf8'));
  const [user, system] = rest.split(' ').slice(11, 13);
  return { name, time: (Number(user) + Number(system)) * microsecondsInTick };
}

export async function mongodOf(databaseUrl) {
  const client = await MongoClient.connect(databaseUrl);
  const { pid } = await client.db('admin').command({ serverStatus: 1 });
  await client.close();
  return Number(pid);
}
