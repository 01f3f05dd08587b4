import type { Engine } from '#engine/engine.ts';
import type { Stamp, StreamKind } from '#contract/kind.ts';
import { orThrow, Refusal, Refused } from '#contract/refusal.ts';
import { field, parse } from '#contract/fields.ts';

/** The time tells a version from the same one on a database that has since been replaced. */
export const cursorOf = ({ version, at }: Stamp) => `${version}.${at.toString(36)}`;

const cursors = field('a cursor that this server gave', (given) =>
  typeof given === 'string' && /^\d{1,10}\.[\da-z]{1,12}$/.test(given) ? parseInt(given) : undefined,
);

export const versionIn = (resume: string): number => orThrow(parse(cursors, resume, 'resume'));

/** For a reader who has seen something that this database never had. `head` is the newest that it has. */
export const otherHistory = (what: string, head: number): Refused =>
  new Refused(
    new Refusal(
      'STALE',
      `This server has no ${what}, as happens after a restore from a backup. Its newest is ${head}.`,
      { head },
    ),
  );

/** Refuses a reader who claims to have a version that the stream lacks, or with `resume`, another event under it. */
export async function checkPosition(
  engine: Pick<Engine, 'read' | 'events'>,
  kind: StreamKind,
  id: string,
  after: number,
  resume: string | undefined,
): Promise<void> {
  if (after === 0) return;
  const { version } = await engine.read(kind, id);
  if (after > version) throw otherHistory(`version ${after}`, version);
  if (resume === undefined) return;
  const [last] = await engine.events(kind, id, after - 1, 1);
  if (!last || cursorOf(last) !== resume) throw otherHistory(`event ${resume}`, version);
}
