import type { Connection } from '../connection.ts';
import type { Refusal } from '../refusal.ts';
import type { Operations } from './operations.ts';
import type { Seating } from './types.ts';

export interface Shown {
  readonly id: string;
  readonly version: number;
  readonly view: unknown;
  readonly seating?: Seating;
}

interface Viewer {
  readonly next: (shown: Shown) => void;
  readonly lost: () => void;
  /** The view is asked for again after a while, unless it is stopped. */
  readonly refused: (refusal: Refusal) => void;
}

/**
 * Follows one table or game. Views come only from this subscription, and never from a call's reply, so none can
 * overtake another. The server reads a game afresh for each new subscription, so that holds through a lost connection.
 */
export class LiveView {
  private version = -1;
  private waiting: { readonly version: number; readonly resolve: () => void }[] = [];
  private unsubscribe: () => void;

  constructor(
    connection: Connection,
    { followTable, followGame }: Operations,
    readonly id: string,
    viewer: Viewer,
  ) {
    let first = true;
    const follow = (operation: string) =>
      connection.run<{ it: Shown }, object>(
        operation,
        { id },
        {
          next: ({ it }) => {
            viewer.next(it);
            // A first view is newer than any reply so far, even where a restored backup has taken versions back.
            this.reach(it.version, first);
            first = false;
          },
          lost() {
            first = true;
            viewer.lost();
          },
          refused: (refusal) => {
            // Only the server knows whether the game has tables.
            if (operation === followTable && refusal.code === 'GRAPHQL_VALIDATION_FAILED') {
              this.unsubscribe();
              this.unsubscribe = follow(followGame);
              return;
            }
            viewer.refused(refusal);
            this.reach(Infinity);
          },
          retryRefused: true,
        },
      );
    this.unsubscribe = follow(followTable);
  }

  /** Resolves once this version has been shown, or cannot be. */
  shows(version = 0): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push({ version, resolve });
      this.reach(this.version);
    });
  }

  stop(): void {
    this.unsubscribe();
    this.reach(Infinity);
  }

  private reach(version: number, all = false): void {
    this.version = version;
    for (const each of this.waiting) if (all || each.version <= version) each.resolve();
    this.waiting = this.waiting.filter((each) => !all && each.version > version);
  }
}
