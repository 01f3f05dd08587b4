import { LRUCache } from 'lru-cache';
import { timeForMove } from '../computer/levels.ts';
import { timeLeft } from '../match/rules/clock.ts';
import { makeFen } from '../match/rules/fen.ts';
import type { Match } from '../match/rules/match.ts';
import { playerOf } from '../match/rules/side.ts';
import { international } from '../match/rules/variant.ts';
import { EngineFault } from './fault.ts';
import type { HubEngines } from './hub-engines.ts';
import type { Answer } from './hub-process.ts';
import type { EngineLimits } from './limits.ts';

interface Thinking {
  readonly position: string;
  readonly answer: Promise<Answer>;
  readonly unwanted: AbortController;
}

/** Asks engines about the matches that they play. A match has one search at a time. */
export class EnginePlayer {
  /** Offers change the version but not the position, and must not make it think again on its own clock. */
  private readonly thinking = new LRUCache<string, Thinking>({
    max: 1000,
    dispose: ({ unwanted }) => unwanted.abort(),
  });

  constructor(private readonly engines: HubEngines) {}

  /** Rejects with an AbortError once the match has asked about another position. */
  think(name: string, { id, match, now }: { id: string; match: Match; now: number }): Promise<Answer> {
    const position = `${match.moves.length} ${makeFen(international, match.position)}`;
    const known = this.thinking.get(id);
    if (known?.position === position) return known.answer;
    const { limits } = this.engines;
    const [unwanted, askedAt] = [new AbortController(), performance.now()];
    const toMove = playerOf(match, match.position.turn).engine !== undefined;
    const ms = () =>
      toMove ? engineTime(match, now + performance.now() - askedAt, limits) : limits.glanceMs;
    const answer = this.engines.search(name, {
      game: id,
      story: match,
      mode: 'think',
      ms,
      signal: unwanted.signal,
    });
    this.thinking.set(id, { position, answer, unwanted });
    answer.catch((error: unknown) => {
      if (!(error instanceof EngineFault) && this.thinking.peek(id)?.answer === answer)
        this.thinking.delete(id);
    });
    return answer;
  }

  timeFor(match: Match, now: number): number {
    return engineTime(match, now, this.engines.limits);
  }
}

/** Placar shares the clock out, and not the engine, so that it knows when an answer is overdue. */
export function engineTime({ clock, waiting, position }: Match, now: number, limits: EngineLimits): number {
  const ms = clock
    ? Math.min(
        limits.longestMoveMs,
        timeForMove(timeLeft(clock, position.turn, now), 1000 * clock.incrementSeconds),
      )
    : limits.moveMs;
  return waiting ? Math.min(ms, timeLeft(waiting, position.turn, now) / 4) : ms;
}
