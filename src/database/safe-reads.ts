import { PrismaClient } from '#prisma';
import type { ServerDescription } from 'mongodb';
import type { ConnectionString } from 'mongodb-connection-string-url';

type Members = Partial<Pick<ServerDescription, 'hosts' | 'passives'>>;

const countOf = ({ hosts = [], passives = [] }: Members) => hosts.length + passives.length;

/**
 * Prisma, at the read concern that the replica set needs. A deposed primary gives stale "majority" reads. A lone member
 * cannot be deposed, and there a linearizable read takes 100 ms. Prisma fixes its read concern when it connects, so a
 * set that gains a member gets a second client in place of the first.
 */
export class SafeReads {
  private readonly clients: PrismaClient[] = [];
  private current: PrismaClient;
  private alone: boolean;
  readonly prisma: PrismaClient;

  constructor(
    private readonly url: ConnectionString,
    members: Members,
  ) {
    this.alone = countOf(members) === 1;
    this.current = this.open();
    this.prisma = new Proxy(this.current, {
      get: (_, name): unknown => {
        const value: unknown = Reflect.get(this.current, name);
        return typeof value === 'function' ? value.bind(this.current) : value;
      },
    });
  }

  heard(members: Members): void {
    if (!this.alone || countOf(members) < 2) return;
    this.alone = false;
    this.current = this.open();
  }

  async close(): Promise<void> {
    await Promise.all(this.clients.map((client) => client.$disconnect()));
  }

  private open(): PrismaClient {
    const url = this.url.clone();
    url.searchParams.set('readConcernLevel', this.alone ? 'majority' : 'linearizable');
    const client = new PrismaClient({ datasourceUrl: url.toString(), errorFormat: 'minimal' });
    this.clients.push(client);
    return client;
  }
}
