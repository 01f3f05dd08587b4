import { setTimeout as sleep } from 'node:timers/promises';
import { MongoServerError, type Document } from 'mongodb';
import { StartupError } from '#startup-error.ts';
import { adminCommand } from './admin-command.ts';

const ELECT_WITHIN_MS = 120_000;

export interface ReplicaSet {
  readonly name: string;
  /** The loopback ports of its running members. */
  readonly ports: readonly [number, ...number[]];
  /** Further fields of the set's configuration, such as `settings` or `configsvr`. */
  readonly config?: Document;
  /** The text of the members' key file, where they have one. */
  readonly password?: string;
}

async function storedConfig(port: number, password?: string): Promise<Document | undefined> {
  try {
    return (await adminCommand(port, { replSetGetConfig: 1 }, password)).config as Document;
  } catch (error) {
    if (error instanceof MongoServerError && error.codeName === 'NotYetInitialized') return undefined;
    throw error;
  }
}

async function configure({ name, ports, config, password }: ReplicaSet): Promise<void> {
  const members = ports.map((port, _id) => ({ _id, host: `127.0.0.1:${port}` }));
  const stored = await storedConfig(ports[0], password);
  if (!stored) {
    await adminCommand(ports[0], { replSetInitiate: { ...config, _id: name, members } }, password);
    return;
  }
  const hosts = (list: { host: string }[]): string => list.map(({ host }) => host).join();
  if (hosts(stored.members as { host: string }[]) === hosts(members)) return;
  // On a new port a member does not find itself in the set, so there is no primary to ask without force.
  await adminCommand(ports[0], { replSetReconfig: { ...stored, members }, force: true }, password);
}

async function hasPrimary({ ports }: ReplicaSet): Promise<boolean> {
  const replies = await Promise.all(ports.map((port) => adminCommand(port, { hello: 1 })));
  return replies.some((reply) => reply.isWritablePrimary === true);
}

/** Initiates the set, or moves an existing one to these ports, and waits until it takes writes. */
export async function formReplicaSet(set: ReplicaSet): Promise<void> {
  const deadline = Date.now() + ELECT_WITHIN_MS;
  let obstacle = 'no member became primary';
  while (Date.now() < deadline) {
    try {
      await configure(set);
      if (await hasPrimary(set)) return;
    } catch (error) {
      // A member that is still loading its configuration refuses commands for a moment.
      if (!(error instanceof MongoServerError)) throw error;
      obstacle = error.message;
    }
    await sleep(50);
  }
  throw new StartupError(`The replica set "${set.name}" did not form: ${obstacle}`);
}
