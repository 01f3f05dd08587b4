import type { Search } from '../analysis/rules/appraise.ts';
import { endsIn } from '../computer/search/score.ts';
import type { HubEngines } from './hub-engines.ts';

/** An engine as analysis asks it, for the same short time at each position. It throws an `EngineFault`. */
export const engineSearcher =
  (engines: HubEngines, name: string, game: string, signal: AbortSignal): Search =>
  async (story) => {
    const ms = () => engines.limits.glanceMs;
    const {
      score = 0,
      line,
      depth,
    } = await engines.search(name, { game, story, mode: 'analyze', ms, signal });
    return { score, endsIn: endsIn(score), line, depth };
  };
