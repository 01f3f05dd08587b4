import { z } from 'zod';
import type { EventOf, Moment, Stamp, Versioned } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { storedId, storedNumber, storedText } from '#contract/stored.ts';
import { engineCauses, ownEngine, type EngineCause } from '../../match/rules/engines.ts';
import {
  isHeldBy,
  limits,
  refuseAsker,
  type Asker,
  type Backlog,
  type Event as BacklogEvent,
} from './backlog.ts';
import { refuse } from './refusals.ts';
import { review, type Review } from './review.ts';

export const events = {
  /** `plies` is the length of the match, which never changes once it is over. */
  AnalysisAsked: z.object({ holder: storedId, engine: storedText, plies: storedNumber(0) }),
  /** The next move of the match. */
  MoveAnalysed: review,
  /** Its engine failed. Placar's own search starts again from the first move, so that all the scores are of one kind. */
  AnalysisTakenOver: z.object({ cause: z.enum(engineCauses) }),
  AnalysisRemoved: z.object({}) as z.ZodType<object>,
};

export type Event = EventOf<typeof events>;

export interface Analysis {
  /** The version of the event that asked for it, which tells it from an earlier one that was removed. */
  readonly edition: number;
  readonly holder: string;
  readonly engine: string;
  /** The engine that was asked for, where it failed. */
  readonly failure?: { readonly engine: string; readonly cause: EngineCause };
  readonly plies: number;
  readonly reviews: readonly Review[];
}

/** Its stream has the id of its match. */
export interface State {
  readonly analysis: Analysis | null;
}

export type Command =
  | ({ readonly type: 'ask'; readonly engine: string; readonly plies: number } & Asker)
  | ({ readonly type: 'remove' } & Asker)
  | { readonly type: 'takeOver'; readonly edition: number; readonly cause: EngineCause }
  | { readonly type: 'record'; readonly edition: number; readonly ply: number; readonly review: Review };

export const isFinished = ({ reviews, plies }: Analysis) => reviews.length >= plies;

export const marksOf = (analysis: Analysis | null) => analysis?.reviews.map(({ mark }) => mark) ?? [];

export const isUnderWay = ({ analysis }: State) => analysis !== null && !isFinished(analysis);

export const mayRemove = (analysis: Analysis, asker: Asker) => asker.staff || isHeldBy(analysis, asker);

/** A move that another node has recorded, or that is of a removed analysis, changes nothing. */
export function decide({ analysis }: State, command: Command): Event | null | Refusal {
  switch (command.type) {
    case 'ask': {
      const { holder, engine, plies } = command;
      if (analysis) return null;
      return plies > limits.plies
        ? refuse.tooLong(plies, limits.plies)
        : { type: 'AnalysisAsked', holder, engine, plies };
    }
    case 'remove':
      if (!analysis) return null;
      return mayRemove(analysis, command) ? { type: 'AnalysisRemoved' } : refuse.othersAnalysis();
    case 'takeOver': {
      const isOwed =
        analysis?.edition === command.edition && analysis.engine !== ownEngine && !isFinished(analysis);
      return isOwed ? { type: 'AnalysisTakenOver', cause: command.cause } : null;
    }
    case 'record': {
      const isNext = analysis?.edition === command.edition && command.ply === analysis.reviews.length + 1;
      return isNext ? { type: 'MoveAnalysed', ...command.review } : null;
    }
  }
}

/** For a command that starts or ends an analysis. The backlog changes in the same transaction, so its limits hold on any number of nodes. */
export function decideTogether(
  streams: readonly Versioned<unknown>[],
  command: Command,
  { at }: Moment,
): readonly [Event | null, BacklogEvent | null] | Refusal {
  const [{ id: match, state }, { state: backlog }] = streams as [Versioned<State>, Versioned<Backlog>];
  const event = decide(state, command);
  if (event === null) return [null, null];
  if (event instanceof Refusal) return event;
  if (command.type !== 'ask') return [event, isUnderWay(state) ? { type: 'AnalysisLeft', match } : null];
  const admitted = {
    type: 'AnalysisAdmitted',
    match,
    holder: command.holder,
    waits: command.plies > 0,
  } as const;
  return refuseAsker(backlog, command, at) ?? [event, admitted];
}

export function evolve({ analysis }: State, event: Event, { version }: Stamp): State {
  switch (event.type) {
    case 'AnalysisAsked': {
      const { holder, engine, plies } = event;
      return { analysis: { edition: version, holder, engine, plies, reviews: [] } };
    }
    case 'MoveAnalysed': {
      if (!analysis) throw new Error('A move was analysed with no analysis asked for.');
      const { type: _, ...found } = event;
      return { analysis: { ...analysis, reviews: [...analysis.reviews, found] } };
    }
    case 'AnalysisTakenOver': {
      if (!analysis) throw new Error('An analysis was taken over that nobody asked for.');
      const failure = { engine: analysis.engine, cause: event.cause };
      return { analysis: { ...analysis, engine: ownEngine, failure, reviews: [] } };
    }
    case 'AnalysisRemoved':
      return { analysis: null };
  }
}
