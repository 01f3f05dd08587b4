import { within } from './within.ts';

const writeWithinMs = 2000;
/** However many probes come, they cost the database four writes a second at most. */
const reusedForMs = 250;

interface Signs {
  readonly stopping: () => boolean;
  readonly feedLive: () => boolean;
  readonly write: () => Promise<void>;
}

/** Whether this node should be given traffic. */
export class Readiness {
  private committed: Promise<boolean> | undefined;

  constructor(private readonly signs: Signs) {}

  /** Why it should not, or nothing when it is ready. */
  async obstacle(): Promise<string | undefined> {
    const { stopping, feedLive } = this.signs;
    const committed = !stopping() && (await this.canCommit());
    if (stopping()) return 'The server is stopping.';
    if (!committed) return 'The database does not take writes.';
    return feedLive() ? undefined : 'The live feed from the database is broken.';
  }

  private canCommit(): Promise<boolean> {
    this.committed ??= within(writeWithinMs, this.signs.write()).finally(() => {
      setTimeout(() => (this.committed = undefined), reusedForMs).unref();
    });
    return this.committed;
  }
}
