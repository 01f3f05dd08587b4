import type { Rules } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { Checked } from '../game/check.ts';
import type { Places } from '../game/definition.ts';
import { hasSeat } from '../game/referee.ts';
import type { Command, Event, State } from '../game/state.ts';
import { botCommand } from '../game/timers.ts';
import type { Join } from '../table/commands.ts';
import { botPauseMs, sittersOf, statusOf } from '../table/status.ts';
import { Playthrough, usualStart } from './playthrough.ts';

const movesKept = 8;

/** The bots could not finish a game, though nothing threw. `details` are this game's own. */
export class Unfinished extends Error {
  constructor(
    message: string,
    readonly details: readonly string[] = [],
  ) {
    super(message);
  }
}

export class Endless extends Unfinished {}

export type Opening = readonly (readonly [command: string, fields?: object])[];

/** A table with a bot in each seat, played as the server would play it. */
export class BotGame {
  moves = 0;
  timersFired = 0;
  /** Each with whose it was. */
  readonly lastMoves: { readonly by: string; readonly event: Event | null }[] = [];
  /** Who was being asked when the game stopped. */
  asked = 'the table';
  private readonly play: Playthrough;
  private refusals: string[] = [];

  constructor(
    private readonly game: Checked,
    private readonly rules: Rules<State, Command, Event>,
  ) {
    this.play = new Playthrough(game, rules, usualStart);
  }

  /** Throws whatever keeps the game from its end. */
  finish(players: number, opening: Opening, mostMoves: number): Places {
    const { game, play } = this;
    this.sitDown(players);
    const seats = sittersOf(game, play.state).map(({ seat }) => seat);
    for (const [type, fields] of opening) this.open(type, fields, seats[0]);
    const timers = Object.keys(game.timers ?? {});
    while (!play.state.places) {
      if (this.moves >= mostMoves)
        throw new Endless(
          `The game has no outcome after ${mostMoves} moves. If it can be that long, raise mostMoves.`,
        );
      // The server works this out for each of its lists and views.
      statusOf(game, play.state);
      const timer = play.nextOf(timers);
      const botsAt = play.now + botPauseMs(game);
      if ((!timer || timer.due > botsAt) && this.botMoves(seats, botsAt)) continue;
      if (!timer) throw this.stuck();
      this.asked = `the timer ${timer.timer}`;
      this.timersFired += 1;
      this.note(play.fire(timer));
    }
    return play.state.places;
  }

  private sitDown(players: number): void {
    const who = { id: 'first', name: 'Bot 1', bot: true };
    const join: Join = { type: 'join', who, people: [], chosen: { number: 1 } };
    for (let count = 0; count < players; count++) {
      const seating = this.play.run(count === 0 ? join : { type: 'addBot' });
      if (seating instanceof Refusal)
        throw new Unfinished(`Bot ${count + 1} could not sit down: ${seating.code} (${seating.message})`);
    }
  }

  private open(type: string, given: object | undefined, seat: string | undefined): void {
    this.asked = 'the opening';
    const fields = { ...(hasSeat(this.game, type) && { seat }), ...given };
    const event = this.play.run(this.rules.check({ type, fields } as Command));
    if (event instanceof Refusal)
      throw new Unfinished(`The opening's ${type} was refused: ${event.code} (${event.message})`);
    this.note(event);
  }

  /** The seats take turns at being asked first. */
  private botMoves(seats: readonly string[], at: number): boolean {
    const { play } = this;
    const first = play.version % seats.length;
    play.now = at;
    this.refusals = [];
    for (const seat of [...seats.slice(first), ...seats.slice(0, first)]) {
      this.asked = seat;
      const event = play.run(botCommand(seat));
      if (event instanceof Refusal)
        this.refusals.push(`${seat} was refused: ${event.code} (${event.message})`);
      else if (event) {
        this.note(event);
        return true;
      }
    }
    return false;
  }

  private note(event: Event | Refusal | null): void {
    this.moves += 1;
    this.lastMoves.push({ by: this.asked, event: event instanceof Refusal ? null : event });
    if (this.lastMoves.length > movesKept) this.lastMoves.shift();
  }

  private stuck(): Unfinished {
    const why = 'no bot has a move that the rules take, and no timer is running.';
    return new Unfinished(
      this.moves > 0
        ? `The game is stuck: ${why}`
        : `The game is stuck at its start: ${why} If a human begins it, give that command as an option, such as { opening: [['deal']] }.`,
      this.refusals.sort(),
    );
  }
}
