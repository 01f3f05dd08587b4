import { orThrow } from '../../src/contract/refusal.ts';
import {
  check,
  decide,
  evolve,
  initial,
  legalMoves,
  makeFen,
  notation,
  Refusal,
  variants,
} from '../../src/games/checkers/match/rules/index.ts';

/** One match on the pure rules. A call gives its event, its refusal or null. */
export class Table {
  state = initial('match');
  events = [];
  now = 0;
  outageMs = undefined;

  constructor(fen?: string, setUp = {}) {
    orThrow(this.send({ type: 'createMatch', variant: 'HOUSE', fen, ...setUp }));
  }

  get match() {
    return this.state.match;
  }

  get fen() {
    return makeFen(variants[this.match.variant], this.match.position);
  }

  get legal() {
    return legalMoves(variants[this.match.variant], this.match.position).map(notation).sort();
  }

  send(given) {
    const command = check(given);
    if (command instanceof Refusal) return command;
    const event = decide(this.state, command, {
      at: this.now,
      version: this.events.length,
      newId: () => 'unused',
      outageMs: this.outageMs,
    });
    if (event === null || event instanceof Refusal) return event;
    this.state = evolve(this.state, event, { at: this.now, version: this.events.push(event) });
    return event;
  }

  move(from, to, more = {}) {
    return this.send({ type: 'move', side: this.match.position.turn, from, to, ...more });
  }

  /** Plays moves in notation, each of which must be legal. */
  play(...moves) {
    for (const move of moves) {
      const path = move.split(/[-x]/);
      orThrow(this.move(path[0], path.at(-1), { via: path.slice(1, -1) }));
    }
    return this;
  }
}
