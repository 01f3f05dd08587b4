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
 * Runs a write command. What a `toJSON` gives, Prisma sends as it is, and this is its protocol's form for JSON text.
 * Given objects, its client and its engine would each walk every value, at twice the cost.
 */
export function rawWrite(prisma: PrismaClient, command: object): Prisma.PrismaPromise<WriteReply> {
  const toJSON = () => ({ $type: 'Json', value: JSON.stringify(command) });
  return prisma.$runCommandRaw({ toJSON } as unknown as Prisma.InputJsonObject);
}

/** A time as MongoDB's Extended JSON has it. */
export const rawDate = (milliseconds: number) => ({ $date: { $numberLong: String(milliseconds) } });
