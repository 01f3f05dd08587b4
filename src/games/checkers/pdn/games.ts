import { assumed, type Assumed } from './assumptions.ts';
import { tagNamed } from './header.ts';
import { gameLimits } from './limits.ts';
import { isRenamed } from './own-tags.ts';
import { excerpt, Flaw } from './problems.ts';
import { Scanner } from './scanner.ts';
import { skipGame, tokens, type Token } from './tokens.ts';

export interface WrittenTag {
  readonly name: string;
  readonly value: string;
  readonly line: number;
}

export interface WrittenMove {
  readonly squares: string[];
  readonly capture: boolean;
  readonly line: number;
}

/** A game as its text has it, before any rule is applied. */
export interface WrittenGame {
  /** Which game of the text, from 1. */
  readonly number: number;
  readonly line: number;
  readonly tags: WrittenTag[];
  /** The main line. */
  readonly moves: WrittenMove[];
  /** The result after the moves. */
  result?: { readonly text: string; readonly line: number };
  flaw?: Flaw;
  /** How many of its moves come before the flaw, where a token showed that. */
  movesBeforeFlaw?: number;
  /** What was assumed in splitting the text. */
  readonly assumed: Assumed[];
}

/** Whether its squares are named as in chess. */
export const isLettered = ({ moves, tags }: WrittenGame) =>
  /[a-h][1-8]/.test(moves[0]?.squares[0] ?? tagNamed(tags, 'FEN')?.value ?? '');

/** Splits a text into games, one at a time. A text with none gives one with a flaw. */
export function* writtenGames(text: string): Generator<WrittenGame> {
  for (const game of gamesWithPauses(text)) if (game) yield game;
}

/** Tags that a game has once, and that a header may begin with. Another, such as Annotator, may come twice. */
const headerTag = /^(Event|Site|Date|Round|White|Black|P1|P2|Result|GameType|Variant|SetUp|FEN)$/i;

const tokensBetweenPauses = 2000;

/** As `writtenGames`, with a null now and then, so that a server can pause inside one huge game. */
export function* gamesWithPauses(text: string): Generator<WrittenGame | null> {
  let count = 0;
  let number = 1;
  let draft: Draft | undefined;
  let start = 0;
  const scanner = new Scanner(text);
  for (const token of tokens(scanner)) {
    if (++count % tokensBetweenPauses === 0) yield null;
    if (draft?.endsBefore(token)) {
      const ofNext = draft.takeTagsOfNext(token);
      if (draft.isGame) {
        yield draft.finish(ofNext[0] ?? token);
        number++;
      }
      draft = undefined;
      for (const tag of ofNext) (draft ??= new Draft(number, tag.line)).add(tag);
      start = scanner.at;
    }
    if (!draft?.isGame) start = scanner.at;
    (draft ??= new Draft(number, token.line)).add(token);
    if (draft.stopAtLimit(scanner.at - start)) skipGame(scanner, !draft.inBody);
  }
  if (draft?.isGame) yield draft.finish();
  else if (number === 1) {
    yield { number, line: 1, tags: [], moves: [], assumed: [], flaw: Flaw.at(1, 'NO_GAME', {}) };
  }
}

type TagToken = Extract<Token, { kind: 'tag' }>;

class Draft {
  /** False for a title or other prose between games. */
  isGame = false;
  inBody = false;
  private readonly game: WrittenGame;
  private readonly tagNames = new Set<string>();
  /** The tags since the last blank line. */
  private lastBlock: TagToken[] = [];
  private overLimit = false;
  private last: Token['kind'] | undefined;
  /** Whether the main line's last move came straight after a move number. */
  private numbered = false;
  private depth = 0;
  private variationLine = 0;

  constructor(number: number, line: number) {
    this.game = { number, line, tags: [], moves: [], assumed: [] };
  }

  endsBefore(token: Token): boolean {
    if (this.overLimit || this.game.result || this.last === 'open-comment') return true;
    // Among the moves, a remark such as [Diagram 3] looks like a tag without quotes.
    if (token.kind === 'tag')
      return this.inBody
        ? token.unquoted === undefined || (token.afterBlankLine && headerTag.test(token.name)) || !this.isGame
        : this.repeats(token);
    if (token.kind === 'bad-tag') return this.inBody && token.afterBlankLine;
    if (token.kind !== 'first-number' || !token.afterBlankLine) return false;
    return this.depth > 0 ? this.last === 'result' : !this.isGame || this.game.moves.length > 1;
  }

  add(token: Token): void {
    const { game } = this;
    const { kind, line } = token;
    if (kind === 'tag' && this.inBody) {
      this.add({ ...token, kind: 'bad-tag', text: token.unquoted ?? '' });
      return;
    }
    const numbered = this.last === 'number' || this.last === 'first-number';
    this.last = kind;
    // A number alone is no part of a game: a list of games may number them above or among their tags.
    if (kind === 'number') return;
    this.inBody ||= kind !== 'tag' && kind !== 'bad-tag' && (kind !== 'unknown' || !this.isGame);
    this.isGame ||= ['tag', 'bad-tag', 'move', 'first-number', 'open-comment'].includes(kind);
    if (kind === 'tag') {
      game.tags.push({ name: token.name, value: token.value, line });
      this.tagNames.add(token.name);
      if (token.afterBlankLine) this.lastBlock = [];
      this.lastBlock.push(token);
    } else if (kind === '(') {
      if (this.depth++ === 0) this.variationLine = line;
    } else if (kind === ')') {
      if (this.depth > 0) this.depth--;
      else game.flaw ??= Flaw.at(line, 'STRAY_BRACKET', {});
    } else if (kind === 'open-comment') {
      game.flaw ??= Flaw.at(line, 'OPEN_COMMENT', {});
    } else if (this.depth === 0) {
      if (kind === 'result') game.result = { text: token.text, line };
      if (kind === 'move') this.addMove(token, numbered);
      if (kind === 'bad-tag' || kind === 'unknown')
        game.flaw ??= Flaw.at(line, kind === 'unknown' ? 'NOT_A_MOVE' : 'NOT_A_TAG', {
          text: excerpt(token.text),
        });
    }
    if (game.flaw) game.movesBeforeFlaw ??= game.moves.length;
  }

  /** Ends a game that has passed a limit, so that the rest of it need not be read. */
  stopAtLimit(characters: number): boolean {
    const { game } = this;
    const passed =
      game.moves.length > gameLimits.moves ? 'moves' : characters > gameLimits.characters && 'characters';
    if (passed) game.flaw = Flaw.at(game.line, 'TOO_LARGE', { limit: passed, max: gameLimits[passed] });
    return (this.overLimit = passed !== false);
  }

  /** `next` is what follows the game, if anything does. */
  finish(next?: Token): WrittenGame {
    const { game } = this;
    if (this.depth > 0) game.flaw ??= Flaw.at(this.variationLine, 'OPEN_VARIATION', {});
    if (next?.kind === 'tag' && !this.inBody && !next.afterBlankLine)
      game.assumed.push(assumed('ENDED_BY_REPEATED_TAG', { tag: excerpt(next.name) }));
    if (!game.result) this.takeAnnouncedResult();
    return game;
  }

  /** Where a repeated tag ends a game with no moves, the next game began at the blank line before it, if there is one. */
  takeTagsOfNext(next: Token): TagToken[] {
    const { lastBlock } = this;
    if (next.kind !== 'tag' || next.afterBlankLine || this.inBody || this.overLimit) return [];
    if (lastBlock.some(({ name }) => name === next.name)) return [];
    this.game.tags.length -= lastBlock.length;
    return lastBlock;
  }

  private repeats(tag: TagToken): boolean {
    return this.tagNames.has(tag.name) && !isRenamed(tag) && (tag.afterBlankLine || headerTag.test(tag.name));
  }

  /** A score such as 8-2 has the form of a move. It is the result if it comes last, unnumbered, and the tag has it. */
  private takeAnnouncedResult(): void {
    const { game } = this;
    const last = game.moves.at(-1);
    const text = last?.squares.join(last.capture ? ':' : '-');
    const announced = tagNamed(game.tags, 'Result')?.value.replace(/\s/g, '').replace('–', '-');
    if (!last || !text || text !== announced) return;
    const couldBeMove = !last.squares.includes('0') && last.squares[0] !== last.squares[1];
    if (couldBeMove && this.numbered) return;
    game.moves.pop();
    game.result = { text, line: last.line };
    if (couldBeMove) game.assumed.push(assumed('RESULT_LIKE_A_MOVE', { text }));
  }

  /** The other side never moves from where a capture has just landed, so that can only be its next hop. */
  private addMove({ squares, capture, line }: WrittenMove, numbered: boolean): void {
    this.numbered = numbered;
    const last = this.game.moves.at(-1);
    if (capture && last?.capture && last.squares.at(-1) === squares[0]) {
      for (const square of squares.slice(1)) last.squares.push(square);
    } else this.game.moves.push({ squares, capture, line });
  }
}
