import type { Rules } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { Checked } from '../game/check.ts';
import type { GameResult } from '../game/definition.ts';
import { resultsOf } from '../game/results.ts';
import type { Command, Event, State } from '../game/state.ts';
import { dueOf, timerCommand } from '../game/timers.ts';

export const usualStart = Date.UTC(2026, 0, 1);

interface DueTimer {
  readonly timer: string;
  readonly due: number;
}

/** One game on its rules alone, in a time of its own. */
export class Playthrough {
  state: State;
  version = 0;
  readonly results: GameResult[] = [];
  /** As on the server, a timer fires once for each time that it is set to. */
  private readonly fired = new Map<string, number>();

  constructor(
    private readonly game: Checked,
    private readonly rules: Rules<State, Command, Event>,
    public now: number,
  ) {
    this.state = rules.initial('test');
  }

  apply(event: Event): void {
    const { game, fired } = this;
    this.state = this.rules.evolve(this.state, event, { version: ++this.version, at: this.now });
    for (const [timer, due] of fired) if (dueOf(game, timer, this.state) !== due) fired.delete(timer);
  }

  /** Takes a checked command, and gives its event without Placar's notes. */
  run(command: Command | Refusal): Event | Refusal | null {
    if (command instanceof Refusal) return command;
    const { state: before, now: at, version } = this;
    const event = this.rules.decide(before, command, { at, version, newId: () => `id ${version}` });
    if (event === null || event instanceof Refusal) return event;
    this.apply(event);
    for (const { type, data } of resultsOf(this.game, { id: 'test', before, after: this.state, event }))
      this.results.push({ type, data: { ...data } });
    const { $: _notes, ...own } = event;
    return own;
  }

  /** The first of these timers to fall due, of those that have yet to fire. */
  nextOf(timers: readonly string[]): DueTimer | undefined {
    return timers
      .map((timer) => ({ timer, due: dueOf(this.game, timer, this.state) ?? Infinity }))
      .filter(({ timer, due }) => due < Infinity && this.fired.get(timer) !== due)
      .sort((a, b) => a.due - b.due)[0];
  }

  /** Lets time pass until the timer is due. */
  fire({ timer, due }: DueTimer): Event | Refusal | null {
    this.now = Math.max(this.now, due);
    this.fired.set(timer, due);
    return this.run(timerCommand(timer));
  }
}
