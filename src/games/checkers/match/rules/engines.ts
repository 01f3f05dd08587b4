import type { Side } from './side.ts';

/** What Placar's own search is called, wherever an engine's name could stand. */
export const ownEngine = 'Placar';

export const engineCauses = [
  'NOT_STARTED',
  'CRASHED',
  'HUNG',
  'FLOODED',
  'ILLEGAL_MOVE',
  'MISSING',
  'NO_SCORE',
] as const;

export type EngineCause = (typeof engineCauses)[number];

/** Why the side of an engine forfeited. */
export interface EngineFailure {
  readonly side: Side;
  readonly cause: EngineCause;
}
