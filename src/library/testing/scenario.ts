import assert from 'node:assert/strict';
import type { z } from 'zod';
import type { Typed } from '#contract/kind.ts';
import { Refusal, type SharedCode } from '#contract/refusal.ts';
import { checkGame, faultIn } from '../game/check.ts';
import type { EventOf, Frozen, Game, GameResult, Places, Schemas } from '../game/definition.ts';
import { placesOf } from '../game/outcome.ts';
import { plainCopy } from '../game/plain-data.ts';
import { rulesOf } from '../game/rules.ts';
import { accepted, type Command } from '../game/state.ts';
import { botCommand, timersOf } from '../game/timers.ts';
import { viewOf } from '../game/views.ts';
import type { Join } from '../table/commands.ts';
import { Playthrough, usualStart } from './playthrough.ts';

type Some<Event> = Event extends Typed ? Pick<Event, 'type'> & Partial<Event> : never;

/** One game on its rules alone. Each step gives the scenario back, and each `then…` throws where it does not hold. */
export interface Scenario<
  State,
  Commands extends Schemas,
  Events extends Schemas,
  Code extends string,
  View,
> {
  readonly state: Frozen<State>;
  /** The scenario's time, in milliseconds since 1970. */
  readonly now: number;
  /** All that the steps have sent to the feed of results. */
  readonly results: readonly GameResult[];
  /** How the game has ended, or null while it goes on. */
  readonly places: Places | null;
  /** What a seat sees, or the public. */
  view(seat?: string): Frozen<View>;
  when<Name extends keyof Commands & string>(command: Name, fields?: z.input<Commands[Name]>): this;
  /** Has the game's bot make one move for a seat. */
  whenBotMoves(seat: string): this;
  whenLeaves(seat: string): this;
  /** Lets time pass. Each timer that falls due fires. */
  whenTimePasses(milliseconds: number): this;
  /** The last step's last event has this type and these fields. It may have others. */
  thenEvent(event: Some<EventOf<Events>>): this;
  thenRefused(code: Code | SharedCode): this;
  thenNothing(): this;
}

const mostFirings = 10_000;

const describe = (outcome: Typed | Refusal | null) =>
  outcome instanceof Refusal
    ? `the refusal ${outcome.code} (${outcome.message})`
    : outcome
      ? JSON.stringify(outcome)
      : 'nothing';

/**
 * Starts a scenario from the state that these events leave. `random` stands in for the server's. At a table, the
 * `players` sit down first, and are as few as it takes unless given.
 */
export function given<State, Commands extends Schemas, Events extends Schemas, Code extends string, View>(
  definition: Game<State, Commands, Events, Code, View>,
  events: readonly EventOf<NoInfer<Events>>[] = [],
  {
    now: start = usualStart,
    random,
    players,
  }: { now?: number; random?: () => number; players?: readonly string[] } = {},
): Scenario<State, Commands, Events, Code, View> {
  const game = checkGame(definition);
  const rules = rulesOf(game, random);
  const play = new Playthrough(game, rules, start);
  let outcome: Typed | Refusal | null = null;
  /** A refusal that no `then…` has expected must not pass unseen. */
  let unseen: Refusal | undefined;

  function begin(): void {
    if (unseen)
      assert.fail(`The step before this one met ${describe(unseen)}. Expect that with thenRefused.`);
    outcome = null;
  }

  function step(command: Command | Refusal): void {
    begin();
    outcome = play.run(command);
    if (outcome instanceof Refusal) unseen = outcome;
  }

  const guests = Array.from({ length: game.table?.min ?? 0 }, (_, index) => `Player ${index + 1}`);
  assert.ok(game.table ?? !players, `${game.name} has no table for players to sit at.`);
  for (const [index, name] of (players ?? guests).entries()) {
    const join: Join = { type: 'join', who: { id: String(index), name }, people: [], chosen: { number: 1 } };
    const seating = play.run(join);
    assert.ok(!(seating instanceof Refusal), `${name} could not sit down, and met ${describe(seating)}.`);
  }

  for (const { type, ...fields } of events as readonly Typed[]) {
    const error = game.events[type]?.safeParse(fields).error;
    assert.ok(
      type in game.events && !error,
      `The given ${type} is no event of ${game.name}${error ? ` (${faultIn(error)})` : ''}.`,
    );
    play.apply(plainCopy({ type, ...game.events[type]?.parse(fields) }, `The given ${type}`));
  }
  // A given event has no record of the outcome that it leaves.
  if (events.length > 0)
    play.state = rules.evolve(
      play.state,
      { type: accepted, $: { places: placesOf(game, play.state.own) } },
      { version: play.version, at: play.now },
    );

  return {
    get state() {
      return play.state.own as Frozen<State>;
    },
    get places() {
      return play.state.places ?? null;
    },
    get now() {
      return play.now;
    },
    results: play.results,
    view: (seat) => viewOf(game, play.state.own, seat) as Frozen<View>,
    when(type, fields) {
      step(rules.check({ type, fields } as Command));
      return this;
    },
    whenBotMoves(seat) {
      assert.ok(game.bot, `${game.name} has no bot.`);
      step(botCommand(seat));
      return this;
    },
    whenLeaves(seat) {
      assert.ok(game.table, `${game.name} has no table to leave.`);
      step({ type: 'leave', fields: { seat } });
      return this;
    },
    whenTimePasses(milliseconds) {
      begin();
      const until = play.now + milliseconds;
      const timers = timersOf(game);
      for (let count = 0, next = play.nextOf(timers); next && next.due <= until; next = play.nextOf(timers)) {
        assert.ok(++count <= mostFirings, `Timers have fired ${mostFirings} times, and go on.`);
        const firing = play.fire(next);
        if (firing instanceof Refusal || (firing && firing.type !== 'TimerPassed')) outcome = firing;
      }
      play.now = until;
      return this;
    },
    thenEvent(expected) {
      assert.ok(
        outcome && !(outcome instanceof Refusal),
        `Expected ${JSON.stringify(expected)}, but got ${describe(outcome)}.`,
      );
      assert.deepEqual(outcome, { ...outcome, ...expected });
      return this;
    },
    thenRefused(code) {
      assert.ok(
        outcome instanceof Refusal && outcome.code === code,
        `Expected the refusal ${code}, but got ${describe(outcome)}.`,
      );
      unseen = undefined;
      return this;
    },
    thenNothing() {
      assert.ok(outcome === null, `Expected nothing, but got ${describe(outcome)}.`);
      return this;
    },
  };
}
