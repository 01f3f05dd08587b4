import type { Prisma, PrismaClient } from '#prisma';

interface WriteReply {
  readonly writeErrors?: readonly {
    readonly index: number;
    readonly code: number;
    readonly errmsg: string;
  }[];
  readonly writeConcernError?: { readonly errmsg: string };
}

/**
 * Runs one of MongoDB's own write commands. Prisma sends what a `toJSON` gives as it is, and this is its protocol's
 * form for JSON text. Given objects, its engine copies every value several times: `bench:worth` shows what that costs.
 */
export function rawWrite(prisma: PrismaClient, command: object): Prisma.PrismaPromise<WriteReply> {
  const toJSON = () => ({ $type: 'Json', value: JSON.stringify(command) });
  return prisma.$runCommandRaw({ toJSON } as unknown as Prisma.InputJsonObject);
}

/** A time as MongoDB's Extended JSON has it. */
export const rawDate = (milliseconds: number) => ({ $date: { $numberLong: String(milliseconds) } });
