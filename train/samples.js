/** The latest labelled positions, kept as bytes since there are millions. */
export class Samples {
  #added = 0;

  constructor(squares, room) {
    this.squares = squares;
    this.room = room;
    this.cells = Buffer.alloc(room * squares);
    this.blackMoves = new Uint8Array(room);
    this.chances = new Float32Array(room);
  }

  get count() {
    return Math.min(this.#added, this.room);
  }

  add({ position, chance }) {
    const at = this.#added++ % this.room;
    this.cells.write(position.cells, at * this.squares, 'latin1');
    this.blackMoves[at] = position.turn === 'BLACK' ? 1 : 0;
    this.chances[at] = chance;
  }

  /** Counted back from the latest, which is 0. */
  recent(age) {
    const at = (this.#added - 1 - age) % this.room;
    const cells = this.cells.toString('latin1', at * this.squares, (at + 1) * this.squares);
    return { position: { turn: this.blackMoves[at] ? 'BLACK' : 'WHITE', cells }, chance: this.chances[at] };
  }
}
