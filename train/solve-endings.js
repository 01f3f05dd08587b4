// Works out every position of a few pieces backwards from the end, with Placar's own move generator.
// A win that outlasts its ending's own move limit is a draw, even where a crowning or a capture would restart that count.
// The tables do not know the limit on king moves, which only the search watches.
import { countIn, Numbering, sizeOf } from '../dist/games/checkers/computer/endings/numbering.js';
import { endgameCounts } from '../dist/games/checkers/match/rules/draws.js';
import { longDiagonalAgainstThree } from '../dist/games/checkers/match/rules/endgames.js';
import { MoveGenerator } from '../dist/games/checkers/match/rules/generator/move-generator.js';
import { BOTH, KING } from '../dist/games/checkers/match/rules/generator/tables.js';
import { letters } from '../dist/games/checkers/match/rules/generator/working-position.js';

// While a table is being made, an entry is one of these, or 1 more than the plies to the end. Odd plies are a win.
const open = 0;
const unused = 255;

const kinds = [0, 1, 2, 3];
const turned = (material) => (material >> 4) | ((material & 15) << 4);
const total = (material, among = kinds) => among.reduce((sum, kind) => sum + countIn(material, kind), 0);

/** A capture or a crowning leads only to material that comes earlier in this list. */
function materials(mostPieces) {
  return Array.from({ length: 256 }, (_, material) => material)
    .filter(
      (material) =>
        total(material, [0, 1]) > 0 && total(material, [2, 3]) > 0 && total(material) <= mostPieces,
    )
    .sort((a, b) => total(a) - total(b) || total(a, [0, 2]) - total(b, [0, 2]));
}

class Solver {
  tables = [];
  /** For each material, whether the side to move has a capture. */
  captures = [];

  constructor(variant) {
    this.variant = variant;
    this.generator = new MoveGenerator(variant);
    this.position = this.generator.position;
    this.numbering = new Numbering(this.position);
    this.squares = variant.board.squares.length;
    this.position.load({ turn: variant.bottom, cells: '.'.repeat(this.squares) });
    this.shortestLimit = 2 * Math.min(...variant.endgames.map(({ moves }) => moves));
  }

  /** Some material and its turned twin lead to each other, so they are solved together, nearest to the end first. */
  solve(material) {
    const both = [...new Set([material, turned(material)])];
    for (const each of both) {
      this.tables[each] = new Uint8Array(sizeOf(each, this.squares)).fill(unused);
      this.captures[each] = new Uint8Array(this.tables[each].length);
    }
    // By plies: the positions that may turn out to be so far from the end.
    this.due = Array.from({ length: unused }, () => []);
    for (const each of both) this.eachPosition(each, () => this.setEntry(open));
    for (const each of both) this.eachPosition(each, () => this.consider());
    this.due.forEach((positions, plies) => {
      for (const packed of positions) this.withPosition(packed, () => this.settle(plies));
      positions.length = 0;
    });
  }

  entry() {
    this.numbering.read();
    return this.tables[this.numbering.material][this.numbering.number];
  }

  /** The move may have taken the last piece. */
  entryAfterMove() {
    const { occupied, turn } = this.position;
    return occupied[turn * 2] | occupied[turn * 2 + 1] ? this.entry() : 1;
  }

  setEntry(entry) {
    const { numbering, position } = this;
    numbering.read();
    this.tables[numbering.material][numbering.number] = entry;
    this.captures[numbering.material][numbering.number] = this.generator.canCapture(position.turn) ? 1 : 0;
  }

  /** Notes when the position falls due, if what is known of its moves decides it. */
  consider() {
    const { generator, position } = this;
    const { moves } = generator;
    let [soonestWin, latestLoss] = [Infinity, 0];
    moves.size = 0;
    for (let move = generator.generate() - 1; move >= 0; move--) {
      position.make(moves, move);
      const plies = this.entryAfterMove();
      position.unmake(moves, move);
      if (plies % 2 === 1) soonestWin = Math.min(soonestWin, plies);
      else latestLoss = plies === open ? Infinity : Math.max(latestLoss, plies);
    }
    const plies = soonestWin < Infinity ? soonestWin : latestLoss;
    if (plies < Infinity) this.due[plies].push(this.packed());
  }

  settle(plies) {
    if (this.entry() !== open) return;
    if (plies > this.shortestLimit) {
      const { diagonal, others } = this.limits();
      // An ending's own move limit draws a win that takes longer.
      if (plies > others) return;
      if (!this.beatsDiagonal(plies, diagonal, new Map()))
        return void this.due[plies + 2]?.push(this.packed());
    }
    this.setEntry(plies + 1);
    this.eachEarlier(() => {
      if (this.entry() !== open || this.generator.canCapture(this.position.turn)) return;
      if (plies % 2 === 0) this.due[plies + 1].push(this.packed());
      else this.consider();
    });
  }

  /** The plies that the count of the long diagonal allows if it starts here, and the least that another ending's does. */
  limits() {
    const { variant } = this;
    let cells = '';
    for (let square = 0; square < this.squares; square++) cells += letters[this.position.cells[square]];
    const position = { turn: variant.bottom, cells };
    const counts = endgameCounts(variant, position, [], position);
    const at = variant.endgames.indexOf(longDiagonalAgainstThree);
    return { diagonal: counts[at] ?? Infinity, others: Math.min(...counts.filter((_, each) => each !== at)) };
  }

  /** Whether the winner ends it in `plies`, having driven the king off the long diagonal in `left`, which stops that count. */
  beatsDiagonal(plies, left, known) {
    if (plies <= left || this.limits().diagonal === Infinity) return true;
    const key = `${this.packed()} ${left}`;
    if (left === 0 || known.has(key)) return known.get(key) ?? false;
    const { generator, position } = this;
    const { moves } = generator;
    const start = moves.size;
    const holds = (move) => {
      position.make(moves, move);
      const after = this.entryAfterMove() - 1;
      const wins = after >= 0 && after < plies && after % 2 !== plies % 2;
      const inTime = wins && (after < left || this.beatsDiagonal(plies - 1, left - 1, known));
      position.unmake(moves, move);
      return inTime;
    };
    const each = Array.from({ length: generator.generate() }, (_, place) => start + place);
    const beats = plies % 2 === 1 ? each.some(holds) : each.every(holds);
    moves.size = start;
    known.set(key, beats);
    return beats;
  }

  /** Visits the positions from which a step that crowns nothing leads to this one. */
  eachEarlier(visit) {
    const { position, variant } = this;
    const { cells, tables } = position;
    position.turn ^= BOTH;
    for (let to = 0; to < this.squares; to++) {
      if ((cells[to] & position.turn) === 0) continue;
      const piece = position.lift(to);
      const backwards = position.turn === tables.rising ? [2, 3] : [0, 1];
      for (const direction of piece & KING ? kinds : backwards) {
        for (
          let from = tables.next[to * 4 + direction];
          cells[from] === 0;
          from = tables.next[from * 4 + direction]
        ) {
          position.put(from, piece);
          visit();
          position.lift(from);
          if (!(piece & KING && variant.kingsFly)) break;
        }
      }
      position.put(to, piece);
    }
    position.turn ^= BOTH;
  }

  /** Places the material in every way, with the side at the bottom to move. */
  eachPosition(material, visit) {
    const { position } = this;
    const { rising, crowns } = position.tables;
    const pieces = kinds.flatMap((kind) =>
      Array(countIn(material, kind)).fill((kind < 2 ? rising : rising ^ BOTH) | (kind % 2 ? KING : 0)),
    );
    position.turn = rising;
    const place = (each, first) => {
      if (each === pieces.length) return visit();
      for (let square = first; square < this.squares; square++) {
        if (position.cells[square] !== 0 || crowns[square] === pieces[each]) continue;
        position.put(square, pieces[each]);
        place(each + 1, pieces[each + 1] === pieces[each] ? square + 1 : 0);
        position.lift(square);
      }
    };
    place(0, 0);
  }

  /** The position as one number, of 9 bits for each piece and 2 for the turn. */
  packed() {
    const { cells, turn } = this.position;
    let packed = 0;
    for (let square = 0; square < this.squares; square++)
      if (cells[square] !== 0) packed = packed * 512 + square * 8 + cells[square];
    return packed * 4 + turn;
  }

  withPosition(packed, visit) {
    const { position } = this;
    const pieces = [];
    for (let rest = Math.floor(packed / 4); rest > 0; rest = Math.floor(rest / 512)) pieces.push(rest % 512);
    position.turn = packed % 4;
    for (const piece of pieces) position.put(piece >> 3, piece & 7);
    visit();
    for (const piece of pieces) position.lift(piece >> 3);
  }
}

/** A table for each material. Nothing looks up a capture or an unused number, so they repeat the entry before, which packs best. */
export function solveEndings(variant, mostPieces) {
  const solver = new Solver(variant);
  const all = materials(mostPieces);
  for (const material of all) if (!solver.tables[material]) solver.solve(material);
  return all.map((material) => {
    const [table, captures] = [solver.tables[material], solver.captures[material]];
    for (let at = 0; at < table.length; at++)
      if (table[at] === unused || captures[at]) table[at] = table[at - 1] ?? open;
    return { material, table };
  });
}
