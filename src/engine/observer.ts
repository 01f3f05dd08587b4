import type { Task } from './tasks/task.ts';

/** How the engine tells of its work, for logs and metrics. */
export interface Observer {
  /** `outcome` is "changed", "unchanged" or an error code. */
  command(kind: string, outcome: string): void;
  committed(events: number, seconds: number): void;
  /** The feed has brought an event that another node decided at this time. */
  heard?(at: number): void;
  /** A storage call failed. The engine carries on by itself. */
  trouble(doing: string, error: unknown): void;
  /** A stream has stopped at an event. It is told once for each such event. */
  unreadable?(stream: string, version: number, cause: string): void;
  /** A game's rules have thrown on one stream, and a call for many has gone on without it. */
  passedOver?(stream: string, fault: unknown): void;
  taskFailed?(task: Task, error: unknown, parked: boolean): void;
}
