import { randomUUID } from 'node:crypto';
import { games } from './script.js';

const joiningAtOnce = 50;
const decodeEvery = 10;

/** One lane under load: its bowler and its screens, which check all that arrives. */
export class Lane {
  alley = randomUUID();
  sockets = [];
  rolls = 0;
  deliveries = 0;

  /** Screens join `screenUrl`, which may be another node. */
  static async open(driver, url, { screens, number = 0, screenUrl = url }) {
    const lane = Object.assign(new Lane(), { driver, game: number, step: 0 });
    lane.bowler = await driver.bowler(url, lane.alley);
    while (lane.sockets.length < screens) {
      const length = Math.min(joiningAtOnce, screens - lane.sockets.length);
      lane.sockets.push(
        ...(await Promise.all(
          Array.from({ length }, () => driver.screen(screenUrl, lane.alley, (bytes) => lane.receive(bytes))),
        )),
      );
    }
    return lane;
  }

  /**
   * The first screen's bytes must hold the bowler's new total, and every so often they are decoded whole.
   * The other screens must have the same bytes.
   */
  receive(bytes) {
    if (!this.first) {
      const { name, index, total } = this.expected;
      const players = !name || this.rolls % decodeEvery === 0 ? this.driver.decode(bytes).players : undefined;
      const right = players
        ? players[index ?? 0]?.total === total
        : bytes.includes(this.driver.showing(name, total));
      if (!right) throw new Error(`A screen showed ${JSON.stringify(this.driver.decode(bytes))}`);
      this.first = bytes;
    } else if (!bytes.equals(this.first)) {
      throw new Error('Two screens of one lane were sent different boards.');
    }
    this.deliveries += 1;
    if (--this.waiting === 0) this.shown(performance.now());
  }

  /** Plays the next step, waits for its acknowledgement and its last screen, and gives the time to that screen. */
  async play() {
    const steps = games[this.game % games.length];
    const { name, pins } = (this.expected = steps[this.step]);
    if (++this.step === steps.length) Object.assign(this, { step: 0, game: this.game + 1 });
    this.first = undefined;
    this.waiting = this.sockets.length;
    const shown = new Promise((resolve) => (this.shown = resolve));
    const started = performance.now();
    await (name ? this.bowler.roll(name, pins) : this.bowler.clear());
    if (name) this.rolls += 1;
    return (await shown) - started;
  }

  close() {
    this.bowler.close();
    for (const socket of this.sockets) socket.terminate();
  }
}
