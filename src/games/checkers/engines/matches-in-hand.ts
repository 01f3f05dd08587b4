/** Bounds the tasks that wait for each engine, so that they leave room for the computer's own. */
export class MatchesInHand {
  /** By engine and match, the way to let go of the task that waits. */
  private readonly held = new Map<string, Map<string, () => void>>();

  constructor(private readonly most: number) {}

  /** Gives "later" where the engine has too many matches, and as soon as another task of this match comes. */
  async hold<T>(engine: string, match: string, work: () => Promise<T>): Promise<T | 'later'> {
    const matches = this.held.get(engine) ?? new Map<string, () => void>();
    this.held.set(engine, matches);
    if (!matches.has(match) && matches.size >= this.most) return 'later';
    matches.get(match)?.();
    let letGo!: () => void;
    const replaced = new Promise<'later'>((resolve) => (letGo = () => resolve('later')));
    matches.set(match, letGo);
    try {
      return await Promise.race([work(), replaced]);
    } finally {
      if (matches.get(match) === letGo) matches.delete(match);
    }
  }
}
