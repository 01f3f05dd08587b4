import { orThrow } from '../../src/engine/refusal.ts';
import {
  check,
  decide,
  evolve,
  house,
  initial,
  legalMoves,
  makeFen,
  notation,
  Refusal,
} from '../../src/games/checkers/rules/index.ts';

/** One HOUSE match on the pure rules. A call gives its event, its refusal or null. */
export class Table {
  state = initial('match');
  events = [];

  constructor(fen?: string) {
    orThrow(this.send({ type: 'createMatch', variant: 'HOUSE', fen }));
  }

  get match() {
    return this.state.match;
  }

  get fen() {
    return makeFen(house, this.match.position);
  }

  get legal() {
    return legalMoves(house, this.match.position).map(notation).sort();
  }

  send(given) {
    const command = check(given);
    if (command instanceof Refusal) return command;
    const event = decide(this.state, command, { at: 0, version: this.events.length, newId: () => 'unused' });
    if (event === null || event instanceof Refusal) return event;
    this.state = evolve(this.state, event, { at: 0, version: this.events.push(event) });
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
