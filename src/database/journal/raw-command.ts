import type { Prisma, PrismaClient } from '#prisma';

interface WriteReply {
  readonly writeErrors?: readonly {
    readonly index: number;
    readonly code: number;
    readonly errmsg: string;
  }[];
  readonly writeConcernError?: { readonly errmsg: string };
}

/** Runs one of MongoDB's own write commands. Given `toJSON`, Prisma's client does not walk every value. */
export const rawWrite = (prisma: PrismaClient, command: object): Prisma.PrismaPromise<WriteReply> =>
  prisma.$runCommandRaw({ toJSON: () => command } as unknown as Prisma.InputJsonObject);

/** A time as MongoDB's Extended JSON has it. */
export const rawDate = (milliseconds: number) => ({ $date: { $numberLong: String(milliseconds) } });
