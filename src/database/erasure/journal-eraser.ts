import type { StreamKind } from '#contract/kind.ts';
import { Turns } from '#engine/turns.ts';
import { Unreadable } from '#engine/unavailable.ts';
import type { Database } from '../connect.ts';
import type { PrismaJournal } from '../journal/prisma-journal.ts';
import { ChangedRows } from './changed-rows.ts';
import { pacer } from './pace.ts';
import { pagesIn } from './pages.ts';
import { StreamRewriter, type RewriterParts } from './stream-rewriter.ts';
import { Surveyor, type Survey } from './survey.ts';
import type { Target } from './target.ts';

/** A transfer can carry a name to a lane that has been passed, so the journal is read again until it is clean. */
const mostRounds = 4;

export interface EraserParts {
  readonly database: Database;
  /** Its `writer` is no engine's. */
  readonly journal: PrismaJournal;
  /** All that this Placar has, served or not. */
  readonly kinds: readonly StreamKind[];
  readonly now: () => number;
  /** Whether games are being played through this node. */
  readonly busy: () => boolean;
  /** How much of one stream's rows is kept in memory. */
  readonly rowCharacters?: number;
}

export interface ErasureOrder {
  readonly target: Target & { readonly erasure: string };
  /** The streams from which the target is read. They are rewritten last, so that a run can be cut off at any point. */
  readonly sources: readonly string[];
  /** Is given the first survey before anything is changed, to store its plan. */
  readonly surveyed?: (survey: Survey) => Promise<unknown>;
}

/** Takes names out of everything that is stored. Only one erasure may run at a time. */
export class JournalEraser {
  private readonly previews = new Turns({
    what: 'previews of erasures',
    atOnce: 1,
    mostWaiting: 5,
    longestWaitMs: 30_000,
  });

  constructor(private readonly parts: EraserParts) {}

  preview(target: Target): Promise<Survey> {
    const { database, kinds, busy } = this.parts;
    return this.previews.take(this, () =>
      new Surveyor(pagesIn(database.driver.db(), pacer(busy)), kinds).survey(target),
    );
  }

  /** Gives the streams that may still have a name, because they cannot be read. */
  async erase({ target, sources, surveyed }: ErasureOrder, stopping: AbortSignal): Promise<string[]> {
    const { database, journal, kinds, now, busy } = this.parts;
    const pace = pacer(busy, stopping);
    const surveyor = new Surveyor(pagesIn(database.driver.db(), pace), kinds);
    const blocked = new Set<string>();
    for (let round = 1, { plan } = target; ; round++) {
      const survey = await surveyor.survey({ ...target, plan });
      if (round === 1) await surveyed?.(survey);
      const { matcher, streams, unreadable } = survey;
      for (const stream of unreadable) blocked.add(stream);
      const parts = { prisma: database.prisma, journal, kinds, now, pace, erasure: target.erasure, matcher };
      const others = [...streams].filter((stream) => !sources.includes(stream) && !blocked.has(stream));
      const last = others.length === 0 || round === mostRounds;
      for (const stream of last ? [...others, ...sources] : others) {
        if (!(await this.rewrite(stream, parts))) blocked.add(stream);
        await pace();
      }
      if (last) return [...blocked];
      plan = matcher.plan;
    }
  }

  /** Says whether the stream could be read. */
  private async rewrite(stream: string, parts: RewriterParts): Promise<boolean> {
    try {
      let rows: ChangedRows | undefined = new ChangedRows(this.parts.rowCharacters);
      for (; rows; rows = rows.rest) await new StreamRewriter(stream, rows, parts).run();
      return true;
    } catch (error) {
      if (error instanceof Unreadable) return false;
      throw error;
    }
  }
}
