// Logistic regression from a position's features to the chance that the side to move wins.
import { Features } from '../dist/games/checkers/computer/evaluation/features.js';
import { WEIGHT_UNIT } from '../dist/games/checkers/computer/evaluation/learned.js';
import { MoveGenerator } from '../dist/games/checkers/match/rules/generator/move-generator.js';
import { KING } from '../dist/games/checkers/match/rules/generator/tables.js';

/** How far one position moves each kind of term. A king has many pairs, so theirs are `pair` times the first two. */
const rates = { shared: 0.08, byTurn: 0.03, pair: 0.3, square: 0.002, piece: 0.0005 };

/**
 * Most values of a pattern are rare. So each weight is learned as a sum of terms, of which the wider ones are seen far more
 * often: its own, one that it shares with the same pattern of the other side, and those of its pieces and their squares.
 */
export class Model {
  /** By pattern. Each square of the far half of the board counts in the first that has it. */
  #squaresIn;

  constructor(variant) {
    this.generator = new MoveGenerator(variant);
    this.features = new Features(this.generator);
    this.squares = variant.board.squares.length;
    this.fullBoard = variant.startingRows * variant.board.size;
    const { half, patterns } = this.features;
    const far = [...Array(this.squares / 2).keys()];
    this.#squaresIn = patterns.map((pattern) =>
      far.filter((square) => pattern === patterns.find(({ own }) => own[square] > 0)),
    );
    // Where each kind of term starts. A term is two numbers, for a full board and an empty one.
    this.shared = 2 * half;
    this.square = 3 * half;
    this.man = this.square + this.squares;
    this.king = this.man + 1;
    this.terms = new Float32Array(2 * (this.king + 1));
    this.terms.fill(1.5, 2 * this.man).fill(variant.kingsFly ? 4 : 2, 2 * this.king);
    this.active = {
      count: 0,
      terms: new Int32Array(8192),
      signs: new Float32Array(8192),
      rates: new Float32Array(8192),
    };
  }

  /** The logarithm of the odds that the side to move wins. */
  logit(position) {
    this.#activate(position);
    const { terms, active } = this;
    let [early, late] = [0, 0];
    for (let each = 0; each < active.count; each++) {
      early += active.signs[each] * terms[2 * active.terms[each]];
      late += active.signs[each] * terms[2 * active.terms[each] + 1];
    }
    return early * this.phase + late * (1 - this.phase);
  }

  /** One step of gradient descent. It gives the squared error before it. */
  learn({ position, chance }, pace) {
    const error = chance - 1 / (1 + Math.exp(-this.logit(position)));
    const { terms, active, phase } = this;
    for (let each = 0; each < active.count; each++) {
      const step = pace * error * active.signs[each] * active.rates[each];
      terms[2 * active.terms[each]] += step * phase;
      terms[2 * active.terms[each] + 1] += step * (1 - phase);
    }
    return error * error;
  }

  /** The weights as the search reads them. `perLogit` is the score that a logit of 1 is to have. */
  weights(perLogit) {
    const { half } = this.features;
    return Int16Array.from({ length: 4 * half }, (_, at) => {
      const [place, phase] = [at >> 1, at & 1];
      const term = (which) => this.terms[2 * which + phase];
      const shared = term(this.shared + (place % half)) + this.#piecesIn(place % half, term);
      return Math.round((term(place) + (place < half ? shared : -shared)) * perLogit * WEIGHT_UNIT);
    });
  }

  /** The terms of pieces and squares that go into a weight. A king's go into its pair with itself. */
  #piecesIn(place, term) {
    const { squares } = this;
    const { patterns, starts, pairsStart } = this.features;
    if (place >= pairsStart) return (place - pairsStart) % (4 * (squares + 1)) === 2 ? term(this.king) : 0;
    const which = starts.findLastIndex((start) => start <= place);
    const [pattern, value] = [patterns[which], place - starts[which]];
    let sum = 0;
    for (const square of this.#squaresIn[which] ?? []) {
      const digit = Math.floor(value / pattern.own[square]) % 3;
      if (digit === 1) sum += term(this.man) + term(this.square + square);
      if (digit === 2) sum -= term(this.man) + term(this.square + squares - 1 - square);
    }
    return sum;
  }

  #activate(position) {
    const { features, squares } = this;
    const { half, places, pairsStart } = features;
    const working = this.generator.position;
    working.load(position);
    features.begin();
    this.active.count = 0;
    for (let each = features.list(0) - 1; each >= 0; each--) {
      const place = places[each];
      const sign = place < half ? 1 : -1;
      const inHalf = place < half ? place : place - half;
      const factor = inHalf >= pairsStart ? rates.pair : 1;
      this.#add(place, 1, rates.byTurn * factor);
      this.#add(this.shared + inHalf, sign, rates.shared * factor);
    }
    let [men, kings] = [0, 0];
    for (let square = 0; square < squares; square++) {
      const piece = working.cells[square];
      if (piece === 0) continue;
      const sign = piece & working.turn ? 1 : -1;
      if (piece & KING) kings += sign;
      else {
        men += sign;
        this.#add(
          this.square + (piece === working.tables.rising ? square : squares - 1 - square),
          sign,
          rates.square,
        );
      }
    }
    this.#add(this.man, men, rates.piece);
    this.#add(this.king, kings, rates.piece);
    this.phase = Math.min(features.pieces / this.fullBoard, 1);
  }

  #add(term, sign, rate) {
    const { active } = this;
    active.terms[active.count] = term;
    active.signs[active.count] = sign;
    active.rates[active.count++] = rate;
  }
}
