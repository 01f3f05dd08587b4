import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import { EngineFault } from '../engines/fault.ts';
import type { EnginePlayer } from '../engines/player.ts';
import { timeLeft } from '../match/rules/clock.ts';
import {
  legalMoves,
  makeFen,
  opponent,
  pieces,
  startPosition,
  variants,
  type Command,
  type Match,
  type Move,
} from '../match/rules/index.ts';
import { effortAt, timeForMove, topLevel, type Effort } from './levels.ts';
import { questionAbout } from './question.ts';
import { searchPool } from './search-pool.ts';
import type { Thought } from './search/think.ts';
import { computerToAct } from '../match/rules/match.ts';
import { isComputer, playerOf, type Side } from '../match/rules/side.ts';

/** Two computers take at least this long for a move, so that people can follow. */
const paceMs = 500;
/** An offer that comes in the other side's time is judged quickly. */
const mostLevelForOffers = 6;

/** With no book, the first moves get a larger bonus so that they vary. It is less than what analysis calls an inaccuracy. */
const opening = { plies: 4, whim: 20 };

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

/** Decides what the computer does, with its own search or with an engine. */
export class Opponent {
  /** Offers change the version but not the position, and must not make it think again on its own clock. */
  private readonly thoughts = new LRUCache<string, Promise<Thought>>({ max: 1000, ttl: thoughtKeptMs });

  constructor(private readonly engines: EnginePlayer) {}

  /** The command that the match awaits of the computer, if any. */
  async choose(occasion: Occasion): Promise<Command | undefined> {
    const side = computerToAct(occasion.match);
    if (!side) return undefined;
    try {
      return await this.act(occasion, side);
    } catch (error) {
      if (!(error instanceof EngineFault)) throw error;
      return { type: 'engineFailed', side, cause: error.why, ifVersion: occasion.version };
    }
  }

  private async act(occasion: Occasion, side: Side): Promise<Command> {
    const { match, version: ifVersion } = occasion;
    const stamp = { side, ifVersion, byComputer: true } as const;
    const toMove = side === match.position.turn;
    if (match.drawOfferedBy === opponent(side)) {
      const { score } = await this.consider(occasion, side);
      if (score !== undefined && acceptsDraw(match, toMove ? score : -score))
        return { type: 'offerDraw', ...stamp };
    }
    if (!toMove) return { type: 'declineDraw', ...stamp };
    const { from, via, to } = await this.move(occasion, side);
    return { type: 'move', from, via: [...via], to, ...stamp };
  }

  private async move(occasion: Occasion, side: Side): Promise<Move> {
    const { match, now, stopping } = occasion;
    const { bot } = playerOf(match, side);
    const ms = bot ? effortIn(match, bot, now).ms : this.engines.timeFor(match, now);
    const watched = isComputer(playerOf(match, opponent(side)));
    const notBefore = performance.now() + (watched ? Math.min(paceMs, ms) : 0);
    const [first, second] = legalMoves(variants[match.variant], match.position);
    const move = first && !second ? first : (await this.consider(occasion, side)).move;
    const early = notBefore - performance.now();
    if (early > 0) await sleep(early, undefined, { signal: stopping });
    return move;
  }

  /** What one side's player makes of the position. The score is for the side to move. */
  private consider(occasion: Occasion, side: Side): Promise<{ move: Move; score: number | undefined }> {
    const { bot = topLevel, engine } = playerOf(occasion.match, side);
    if (engine !== undefined) return this.engines.think(engine, occasion);
    return this.think(
      occasion,
      side === occasion.match.position.turn ? bot : Math.min(bot, mostLevelForOffers),
    );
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

export function effortIn(match: Match, level: number, now: number): Effort {
  const { variant, start, moves, clock, position } = match;
  const usual = effortAt(level);
  const opens = moves.length < opening.plies && start.cells === startPosition(variants[variant]).cells;
  const effort = opens ? { ...usual, whim: Math.max(usual.whim, opening.whim) } : usual;
  if (!clock) return effort;
  const allowed = timeForMove(timeLeft(clock, position.turn, now), 1000 * clock.incrementSeconds);
  return { ...effort, ms: Math.min(effort.ms, allowed) };
}

/** Yes when clearly behind, and when not ahead once there is little left to play for. */
function acceptsDraw({ variant, position, moves }: Match, score: number): boolean {
  const late = moves.length >= 80 || pieces(variants[variant], position).length <= 8;
  return score <= (late ? 25 : -60);
}
