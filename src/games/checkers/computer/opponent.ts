import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import { timeLeft } from '../match/rules/clock.ts';
import {
  legalMoves,
  makeFen,
  opponent,
  pieces,
  variants,
  type Command,
  type Match,
  type Move,
} from '../match/rules/index.ts';
import { effortAt, timeForMove, type Effort } from './levels.ts';
import { questionAbout } from './question.ts';
import { searchPool } from './search-pool.ts';
import type { Thought } from './search/think.ts';
import { playerOf } from '../match/rules/side.ts';

/** Two computers take at least this long for a move, so that people can follow. */
const paceMs = 500;
/** An offer that comes in the other side's time is judged quickly. */
const mostLevelForOffers = 6;

/** Less than a task's try may take, so that the next try does not wait for a search that is stuck. */
const thoughtKeptMs = 8000;

/** A match that awaits the computer. */
interface Occasion {
  readonly id: string;
  readonly match: Match;
  readonly version: number;
  readonly now: number;
  readonly stopping: AbortSignal;
}

/** Decides what the computer does. */
export class Opponent {
  /** Offers change the version but not the position, and must not make it think again on its own clock. */
  private readonly thoughts = new LRUCache<string, Promise<Thought>>({ max: 1000, ttl: thoughtKeptMs });

  /** The command that the match awaits of the computer, if any. */
  async choose(occasion: Occasion): Promise<Command | undefined> {
    const { match, version: ifVersion } = occasion;
    if (match.end) return undefined;
    const { turn } = match.position;
    const stamp = { ifVersion, byComputer: true } as const;
    const level = playerOf(match, turn).bot;
    const asked = match.drawOfferedBy && opponent(match.drawOfferedBy);
    const askedLevel = asked ? playerOf(match, asked).bot : undefined;
    if (asked && askedLevel !== undefined) {
      const { score } = await this.think(
        occasion,
        asked === turn ? askedLevel : Math.min(askedLevel, mostLevelForOffers),
      );
      if (acceptsDraw(match, asked === turn ? score : -score))
        return { type: 'offerDraw', side: asked, ...stamp };
      if (asked !== turn) return { type: 'declineDraw', side: asked, ...stamp };
    }
    if (level === undefined) return undefined;
    const { from, via, to } = await this.move(occasion, level);
    return { type: 'move', side: turn, from, via: [...via], to, ...stamp };
  }

  private async move(occasion: Occasion, level: number): Promise<Move> {
    const { match, now, stopping } = occasion;
    const watched = playerOf(match, opponent(match.position.turn)).bot !== undefined;
    const notBefore = performance.now() + (watched ? Math.min(paceMs, effortIn(match, level, now).ms) : 0);
    const [first, second] = legalMoves(variants[match.variant], match.position);
    const move = first && !second ? first : (await this.think(occasion, level)).move;
    const early = notBefore - performance.now();
    if (early > 0) await sleep(early, undefined, { signal: stopping });
    return move;
  }

  private think({ id, match, now, stopping }: Occasion, level: number): Promise<Thought> {
    // After a takeback the same ply may have another position.
    const key = `${id} ${match.moves.length} ${makeFen(variants[match.variant], match.position)}`;
    let thought = this.thoughts.get(key);
    if (!thought) {
      thought = searchPool.think('match', questionAbout(match, effortIn(match, level, now)), stopping);
      this.thoughts.set(key, thought);
      thought.catch(() => this.thoughts.delete(key));
    }
    return thought;
  }
}

export function effortIn({ clock, position }: Match, level: number, now: number): Effort {
  const effort = effortAt(level);
  if (!clock) return effort;
  const allowed = timeForMove(timeLeft(clock, position.turn, now), 1000 * clock.incrementSeconds);
  return { ...effort, ms: Math.min(effort.ms, allowed) };
}

/** Yes when clearly behind, and when not ahead once there is little left to play for. */
function acceptsDraw({ variant, position, moves }: Match, score: number): boolean {
  const late = moves.length >= 80 || pieces(variants[variant], position).length <= 8;
  return score <= (late ? 25 : -60);
}
