import type { Side } from './side.ts';

export const engineCauses = ['NOT_STARTED', 'CRASHED', 'HUNG', 'FLOODED', 'ILLEGAL_MOVE', 'MISSING'] as const;

export type EngineCause = (typeof engineCauses)[number];

/** Why the side of an engine forfeited. */
export interface EngineFailure {
  readonly side: Side;
  readonly cause: EngineCause;
}
