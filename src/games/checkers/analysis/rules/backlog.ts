import { z } from 'zod';
import type { EventOf, Stamp } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { storedId } from '#contract/stored.ts';
import { refuse } from './refusals.ts';

const hourMs = 3600_000;

export const limits = {
  plies: 500,
  /** Unfinished analyses on the whole server. */
  backlog: 200,
  member: { unfinished: 2, hourly: 20 },
  /** On an open server, everybody is the one operator. */
  staff: { unfinished: 50, hourly: 500 },
};

export const events = {
  /** A match with no moves counts for the hour, and has nothing to wait for. */
  AnalysisAdmitted: z.object({ match: storedId, holder: storedId, waits: z.boolean() }),
  /** It was finished or removed. */
  AnalysisLeft: z.object({ match: storedId }),
};

export type Event = EventOf<typeof events>;

/** What the limits count. */
export interface Backlog {
  readonly unfinished: readonly { readonly match: string; readonly holder: string }[];
  /** The hour up to the latest, oldest first. */
  readonly asked: readonly { readonly holder: string; readonly at: number }[];
}

export interface Asker {
  /** The id of a person or of a grant, or "operator". */
  readonly holder: string;
  /** Of the people who have been merged into this one. */
  readonly formerIds?: readonly string[] | undefined;
  readonly staff: boolean;
}

export const isHeldBy = ({ holder }: { holder: string }, asker: Asker) =>
  holder === asker.holder || (asker.formerIds?.includes(holder) ?? false);

const lastHour = ({ asked }: Backlog, now: number) => asked.filter(({ at }) => at > now - hourMs);

export function refuseAsker(backlog: Backlog, asker: Asker, now: number): Refusal | undefined {
  const { unfinished, hourly } = asker.staff ? limits.staff : limits.member;
  const isOwn = (each: { holder: string }) => isHeldBy(each, asker);
  if (backlog.unfinished.filter(isOwn).length >= unfinished) return refuse.ownAnalyses(unfinished);
  const oldest = lastHour(backlog, now).filter(isOwn).at(-hourly);
  if (oldest) return refuse.hourlyAnalyses(hourly, Math.ceil((oldest.at + hourMs - now) / 60_000));
  return backlog.unfinished.length >= limits.backlog ? refuse.backlogFull(limits.backlog) : undefined;
}

export function evolve(backlog: Backlog, event: Event, { at }: Stamp): Backlog {
  const others = backlog.unfinished.filter(({ match }) => match !== event.match);
  if (event.type === 'AnalysisLeft') return { ...backlog, unfinished: others };
  const { match, holder, waits } = event;
  return {
    unfinished: waits ? [...others, { match, holder }] : others,
    asked: [...lastHour(backlog, at), { holder, at }],
  };
}
