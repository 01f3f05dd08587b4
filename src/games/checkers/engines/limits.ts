import { availableParallelism, constants, loadavg } from 'node:os';

export interface EngineLimits {
  /** For a move with no clock. */
  readonly moveMs: number;
  /** For a move on a clock, however long that is. */
  readonly longestMoveMs: number;
  /** For one position of an analysis, and for an offer of a draw in the other side's time. */
  readonly glanceMs: number;
  /** From its start until it is ready. */
  readonly startMs: number;
  /** Past its time, before it is told to stop, and again before it counts as hung. */
  readonly graceMs: number;
  /** After `quit` before SIGTERM, and again before SIGKILL. */
  readonly quitMs: number;
  readonly idleMs: number;
  /** How long a match waits for an engine that no node has. */
  readonly missingMs: number;
  /** The processes of one engine that play. */
  readonly processes: number;
  /** The matches that a node has in hand for one engine. */
  readonly matches: number;
  /** Of the processes that play, and of those that analyse. */
  readonly priorities: Readonly<Record<'think' | 'analyze', number>>;
  /** How many times as long an engine may take just now, since the machine is short of cores. */
  readonly slowdown: () => number;
}

export const usualLimits: EngineLimits = {
  moveMs: 1000,
  longestMoveMs: 5000,
  glanceMs: 250,
  startMs: 30_000,
  graceMs: 3000,
  quitMs: 500,
  idleMs: 300_000,
  missingMs: 120_000,
  processes: Math.min(Math.max(availableParallelism() - 1, 2), 4),
  matches: 64,
  priorities: { think: constants.priority.PRIORITY_BELOW_NORMAL, analyze: constants.priority.PRIORITY_LOW },
  slowdown: () => Math.min(Math.max((loadavg()[0] ?? 0) / availableParallelism(), 1), 10),
};
