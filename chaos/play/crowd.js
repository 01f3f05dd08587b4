import { setTimeout as sleep } from 'node:timers/promises';
import { randomFor } from '../random.js';
import { playBowling } from './bowling.js';
import { abandonClocks, playCheckers, playComputer } from './checkers.js';
import { ladderQuery, playClub } from './club.js';
import { playDesks } from './desk.js';
import { nightPrefix, playLeague, standingsQuery } from './league.js';
import { Player } from './player.js';
import { playRpg } from './rpg.js';
import { Screens } from './screens.js';
import { playSlips } from './slips.js';
import { playTables } from './tables.js';
import { Line } from './transports.js';

/** How many players each shared lane and each arena has. */
const sharedLanes = [3, 3, 2];
const arenas = [6, 4, 3, 3, 2, 2];

/** How long a league's night may go on after the rest of play. */
const lastNightMs = 20_000;

const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`);

/** Players of all three games and the screens that follow them, at `rate` commands a second on average. */
export class Crowd {
  /** When play ended. */
  #over = 0;
  #nextTurn = performance.now();

  constructor(nodes, history, { seed, rate, commands }) {
    // A long run needs many players to make up for its outages, and a short one should be light.
    const scaled = (most) => Math.min(most, 4 + Math.ceil((most * commands) / 100_000));
    const lanes = [...sharedLanes, ...Array(scaled(297)).fill(1)];
    const matches = scaled(30);
    this.lines = nodes.map((node) => new Line(node));
    this.screens = new Screens(history);
    this.rate = rate;
    const shared = { lines: this.lines, history, turn: () => this.#turn() };
    const player = (name) => new Player(name, randomFor(seed, name), shared);
    const follow = (node, game, id) => {
      this.screens.state(node, game, id);
      this.screens.events(node, game, id);
    };

    const alleys = numbered('', lanes.length);
    this.screens.lanes(nodes[0], alleys);
    for (const node of nodes) {
      for (const alley of [alleys[0], alleys.at(-1)]) follow(node, 'bowling', alley);
      follow(node, 'rpg', 'pit1');
      this.screens.changes(node, 'pit2');
      this.screens.results(node);
    }
    this.leagues = numbered(nightPrefix, scaled(24) - 3);
    // A league's sensors keep their own pace, so that even a short run bowls whole nights.
    const isLate = () => this.#over && performance.now() > this.#over + lastNightMs;
    const atNight = { ...shared, history: history.nights, turn: () => !this.#over, isLate };
    const member = (name) => new Player(name, randomFor(seed, name), { ...atNight, history: history.club });
    // Each desk has a node of its own, so that a race between them is one between nodes.
    const desks = numbered('desk', 2).map(
      (name, index) =>
        new Player(name, randomFor(seed, name), {
          ...atNight,
          history: history.desk,
          home: this.lines[index],
        }),
    );
    const sitter = (name) => new Player(name, randomFor(seed, name), { ...atNight, history: history.tables });
    const lately = {};
    this.playing = Promise.all([
      ...numbered('sitter', scaled(16)).map((name) => playTables(sitter(name), lately)),
      playDesks(desks, (name) => randomFor(seed, name)),
      ...numbered('club', scaled(6) - 3).map((id) => playClub(member, id)),
      ...this.leagues.map((id) => playLeague(new Player(id, randomFor(seed, id), atNight), id)),
      playSlips(new Player('slips', randomFor(seed, 'slips'), atNight), this.leagues),
      ...alleys.flatMap((alley, index) =>
        numbered(`lane${alley}-`, lanes[index]).map((name) => playBowling(player(name), alley)),
      ),
      ...numbered('pit', arenas.length).flatMap((arena, index) => {
        const names = numbered(`${arena}-`, arenas[index]);
        return names.map((name) =>
          playRpg(
            player(name),
            arena,
            names.filter((other) => other !== name),
            name === 'pit2-1',
          ),
        );
      }),
      ...numbered('clock', scaled(8)).map((name) => abandonClocks(player(name))),
      ...numbered('challenger', scaled(12)).map((name) => playComputer(player(name))),
      ...numbered('board', matches).map((name, index) =>
        playCheckers(player(name), (id) => index < nodes.length && follow(nodes[index], 'checkers', id)),
      ),
    ]);
  }

  /** Lets each player finish the command in hand. */
  async finish() {
    this.#over = performance.now();
    await this.playing;
  }

  /** What each node says of each league. */
  standings() {
    const ask = async (line, id) => ({
      id,
      node: line.node.name,
      league: (await line.http(standingsQuery(id))).data?.league,
    });
    return Promise.all(this.lines.flatMap((line) => this.leagues.map((id) => ask(line, id))));
  }

  ladders() {
    const ask = async (line) => ({
      node: line.node.name,
      rungs: (await line.http(ladderQuery)).data?.ladder.nodes,
    });
    return Promise.all(this.lines.map(ask));
  }

  close() {
    this.#over = 1;
    this.screens.close();
    for (const line of this.lines) line.close();
  }

  /** Turns that an outage took are made up afterwards. */
  async #turn() {
    this.#nextTurn += 1000 / this.rate;
    await sleep(Math.max(0, this.#nextTurn - performance.now()));
    return !this.#over;
  }
}
