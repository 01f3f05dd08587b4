/** How the engine tells of its work, for logs and metrics. */
export interface Observer {
  /** `outcome` is "changed", "unchanged" or an error code. */
  command(game: string, outcome: string): void;
  committed(events: number, seconds: number): void;
  /** The feed has brought an event that another node decided at this time. */
  heard?(at: number): void;
  /** A storage call failed. The engine carries on by itself. */
  trouble(doing: string, error: unknown): void;
}
