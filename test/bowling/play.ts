import { Refusal } from '../../src/contract/refusal.ts';
import { check, decide, evolve, initial } from '../../src/games/bowling/lane/rules/index.ts';

/** A lane played by the pure rules alone. */
export class Table {
  lane = initial('1');
  version = 0;
  private ids = 0;

  /** Gives the event, null for no change, or the refusal. */
  run(given) {
    const command = check({ alley: '1', ...given });
    if (command instanceof Refusal) return command;
    const at = 1000 * this.version;
    const decision = decide(this.lane, command, {
      at,
      version: this.version,
      newId: () => `id-${++this.ids}`,
    });
    if (decision && !(decision instanceof Refusal))
      this.lane = evolve(this.lane, decision, { version: ++this.version, at });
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
