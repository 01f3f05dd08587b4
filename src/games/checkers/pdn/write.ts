import { Refusal } from '#contract/refusal.ts';
import { dayOf, machineZone } from '#contract/days.ts';
import type { End } from '../match/rules/ending.ts';
import { makeFen, parseFen } from '../match/rules/fen.ts';
import { legalPaths } from '../match/rules/moves/legal-moves.ts';
import type { Match } from '../match/rules/match.ts';
import { distinctMoves, type Move } from '../match/rules/moves/move.ts';
import { applyMove, startPosition, type Position } from '../match/rules/position.ts';
import { variants, type Variant } from '../match/rules/variant.ts';
import { gameTypes, isUnknown, nameIn, variantCalled, variantOfGameType } from './header.ts';
import { exportedTags, isWritable } from './own-tags.ts';
import { makeResult, parseResult } from './result.ts';
import type { Tag } from '../match/rules/events.ts';

export type Written = Pick<Match, 'variant' | 'start' | 'moves' | 'end' | 'black' | 'white' | 'tags'> &
  Partial<Pick<Match, 'createdAt' | 'clock' | 'imported' | 'playTags'>>;

/** A tag that readers act on: the value that an export needs, if any, and which values are true. */
interface Fact {
  readonly name: string;
  readonly value?: string | undefined;
  readonly holds: (value: string) => boolean;
}

const lineWidth = 80;

/**
 * PDN 3.0, in which the result is a tag and every game ends with `*`. A played match is dated in `timeZone`.
 * A `note` follows the moves as a comment, and has no braces.
 */
export function makePdn(match: Written, timeZone?: string, note?: string): string {
  const notes = [match.end && noteOn(match.end), note].filter(Boolean).join(' ');
  const header = tagsOf(match, timeZone).map(
    ({ name, value }) => `[${name} "${value.replace(/["\\]/g, '\\$&')}"]\n`,
  );
  const lines: string[] = [];
  let line = '';
  for (const word of [...movesOf(match), ...(notes ? `{${notes}}`.split(' ') : []), '*']) {
    if (line !== '' && line.length + word.length >= lineWidth) {
      lines.push(line);
      line = '';
    }
    line += line === '' ? word : ` ${word}`;
  }
  return `${header.join('')}\n${[...lines, line].join('\n')}\n`;
}

/** What the moves cannot show. It is a comment, since a tag would change the game's fingerprint. */
function noteOn({ result, ending }: End): string | undefined {
  if (ending === 'ADJUDICATED') return 'The organiser ended the game.';
  if (ending !== 'FORFEIT') return undefined;
  return `${result === 'WHITE_WON' ? 'Black' : result === 'BLACK_WON' ? 'White' : 'Both sides'} forfeited.`;
}

export function tagsOf(match: Written, timeZone?: string): Tag[] {
  const facts = factsOf(match, timeZone);
  const factOf = ({ name }: Tag) => facts.find((fact) => fact.name.toLowerCase() === name.toLowerCase());
  // A reader takes a tag that repeats for the start of the next game.
  const repeats = (tag: Tag) => match.tags.find(({ name }) => name === tag.name) !== tag;
  const misleads = (tag: Tag) => !isWritable(tag) || repeats(tag) || factOf(tag)?.holds(tag.value) === false;
  const stated = new Set(match.tags.filter((tag) => !misleads(tag)).map(factOf));
  const added = facts.flatMap((fact) =>
    fact.value === undefined || stated.has(fact) ? [] : { name: fact.name, value: fact.value },
  );
  return exportedTags(match.tags, added, misleads);
}

function factsOf(match: Written, timeZone: string | undefined): Fact[] {
  const { variant: name, start, end, black, white } = match;
  const variant = variants[name];
  const result = end?.result ?? 'NO_RESULT';
  const fen = makeFen(variant, start);
  const setUp = fen !== makeFen(variant, startPosition(variant));
  const isStart = (text: string) => {
    const position = parseFen(variant, text);
    return !(position instanceof Refusal) && makeFen(variant, position) === fen;
  };
  const player = (tag: string, value: string | undefined): Fact => ({
    name: tag,
    value,
    holds: (text) => value === undefined || (!isUnknown(text) && nameIn(text) === value),
  });
  return [
    ...playTagsOf(match, timeZone).map((tag) => ({ ...tag, holds: () => true })),
    player('White', white.name),
    player('Black', black.name),
    { name: 'Result', value: makeResult(name, result), holds: (text) => parseResult(name, text) === result },
    { name: 'GameType', value: gameTypes[name], holds: (text) => variantOfGameType(text) === name },
    {
      name: 'Variant',
      value: name === 'HOUSE' ? 'House' : undefined,
      holds: (text) => (variantCalled(text) ?? (name === 'HOUSE' ? undefined : name)) === name,
    },
    { name: 'SetUp', holds: (text) => !setUp || text === '1' },
    { name: 'FEN', value: setUp ? fen : undefined, holds: isStart },
  ];
}

/** When and how fast it was played. The day of an import is not that. */
function playTagsOf(
  { imported, playTags = [], createdAt, clock }: Written,
  timeZone: string | undefined,
): readonly Tag[] {
  if (imported || createdAt === undefined) return playTags;
  const date = { name: 'Date', value: dayOf(createdAt, timeZone ?? machineZone()).replaceAll('-', '.') };
  return clock
    ? [date, { name: 'TimeControl', value: `${clock.initialSeconds}+${clock.incrementSeconds}` }]
    : [date];
}

function movesOf({ variant: name, start, moves }: Written): string[] {
  const variant = variants[name];
  let position = start;
  let number = 1;
  return moves.map((move, ply) => {
    const text = makeMove(variant, position, move);
    position = applyMove(variant, position, move);
    if (move.side === variant.first) return `${number}. ${text}`;
    number++;
    return ply === 0 ? `1... ${text}` : text;
  });
}

function makeMove(variant: Variant, position: Position, { from, via, to, captured }: Move): string {
  if (captured.length === 0) return `${from}-${to}`;
  const ambiguous =
    via.length > 0 &&
    distinctMoves(legalPaths(variant, position).filter((path) => path.from === from && path.to === to))
      .length > 1;
  return [from, ...(ambiguous ? via : []), to].join(variant.name === 'RUSSIAN' ? ':' : 'x');
}
