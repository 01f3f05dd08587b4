import assert from 'node:assert/strict';
import type { z } from 'zod';
import type { Typed } from '#contract/kind.ts';
import { Refusal, type SharedCode } from '#contract/refusal.ts';
import { checkGame, faultIn } from '../game/check.ts';
import type { EventOf, Frozen, Game, GameResult, Schemas } from '../game/definition.ts';
import { plainCopy } from '../game/plain-data.ts';
import { resultsOf } from '../game/results.ts';
import { dueOf, rulesOf, timerCommand, viewOf, type Command } from '../game/rules.ts';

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
  /** What a seat sees, or the public. */
  view(seat?: string): Frozen<View>;
  when<Name extends keyof Commands & string>(command: Name, fields?: z.input<Commands[Name]>): this;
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

/** Starts a scenario from the state that these events leave. `random` stands in for the server's. */
export function given<State, Commands extends Schemas, Events extends Schemas, Code extends string, View>(
  definition: Game<State, Commands, Events, Code, View>,
  events: readonly EventOf<NoInfer<Events>>[] = [],
  { now: start = Date.UTC(2026, 0, 1), random }: { now?: number; random?: () => number } = {},
): Scenario<State, Commands, Events, Code, View> {
  const game = checkGame(definition);
  const rules = rulesOf(game, random);
  const results: GameResult[] = [];
  /** As on the server, a timer fires once for each time that it is set to. */
  const fired = new Map<string, number>();
  let [state, now, version] = [rules.initial('test'), start, 0];
  let outcome: Typed | Refusal | null = null;
  /** A refusal that no `then…` has expected must not pass unseen. */
  let unseen: Refusal | undefined;

  function apply(event: Typed): void {
    state = rules.evolve(state, event, { version: ++version, at: now });
    for (const [timer, due] of fired) if (dueOf(game, timer, state) !== due) fired.delete(timer);
  }

  function run(command: Command | Refusal): Typed | Refusal | null {
    const before = state;
    const event =
      command instanceof Refusal
        ? command
        : rules.decide(state, command, { at: now, version, newId: () => '' });
    if (event === null || event instanceof Refusal) return event;
    apply(event);
    for (const { type, data } of resultsOf(game, { id: 'test', before, after: state, event }))
      results.push({ type, data: { ...data } });
    return event;
  }

  const nextTimer = (until: number) =>
    Object.keys(game.timers ?? {})
      .map((timer) => ({ timer, due: dueOf(game, timer, state) ?? Infinity }))
      .filter(({ timer, due }) => due <= until && fired.get(timer) !== due)
      .sort((a, b) => a.due - b.due)[0];

  function begin(): void {
    if (unseen)
      assert.fail(`The step before this one met ${describe(unseen)}. Expect that with thenRefused.`);
    outcome = null;
  }

  for (const { type, ...fields } of events as readonly Typed[]) {
    const error = game.events[type]?.safeParse(fields).error;
    assert.ok(
      type in game.events && !error,
      `The given ${type} is no event of ${game.name}${error ? ` (${faultIn(error)})` : ''}.`,
    );
    apply(plainCopy({ type, ...game.events[type]?.parse(fields) }, `The given ${type}`));
  }

  return {
    get state() {
      return state as Frozen<State>;
    },
    get now() {
      return now;
    },
    results,
    view: (seat) => viewOf(game, state, seat) as Frozen<View>,
    when(type, fields) {
      begin();
      outcome = run(rules.check({ type, fields } as Command));
      if (outcome instanceof Refusal) unseen = outcome;
      return this;
    },
    whenTimePasses(milliseconds) {
      begin();
      const until = now + milliseconds;
      for (let count = 0, next = nextTimer(until); next; next = nextTimer(until)) {
        assert.ok(++count <= mostFirings, `Timers have fired ${mostFirings} times, and go on.`);
        now = Math.max(now, next.due);
        fired.set(next.timer, next.due);
        outcome = run(timerCommand(next.timer)) ?? outcome;
      }
      now = until;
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
