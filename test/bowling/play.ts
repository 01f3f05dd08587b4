import { Refusal } from '../../src/contract/refusal.ts';
import { check, decide, evolve, initial } from '../../src/games/bowling/lane/rules/index.ts';

/** A lane played by the pure rules alone. */
export class Table {
  lane = initial('1');
  version = 0;
  /** Each event takes a second, and this is added to the time. */
  waitedMs = 0;
  steps = [];
  private ids = 0;

  get now() {
    return 1000 * this.version + this.waitedMs;
  }

  /** Gives the event, null for no change, or the refusal. */
  run(given) {
    const command = given.type === 'endTime' ? given : check({ alley: '1', ...given });
    if (command instanceof Refusal) return command;
    const [at, before] = [this.now, this.lane];
    const decision = decide(this.lane, command, {
      at,
      version: this.version,
      newId: () => `id-${++this.ids}`,
    });
    if (!decision || decision instanceof Refusal) return decision;
    this.lane = evolve(before, decision, { version: ++this.version, at });
    this.steps.push({ before, after: this.lane, event: decision, at });
    return decision;
  }

  roll(pins, name = 'Ana') {
    return this.run({ type: 'roll', name, pins });
  }

  bowl(rolls, name = 'Ana') {
    for (const pins of rolls) expect(this.roll(pins, name)).toMatchObject({ type: 'BallRolled' });
    return this;
  }

  get sheet() {
    return this.lane.party.bowlers[0].sheet;
  }
}

export const gutters = (frames) => Array(2 * frames).fill(0);
