import { Refusal } from '#contract/refusal.ts';
import { dayOf, machineZone } from '#contract/days.ts';
import { signs, type Judgement } from '../analysis/rules/judgement.ts';
import type { End } from '../match/rules/ending.ts';
import { makeFen, parseFen } from '../match/rules/fen.ts';
import type { Match } from '../match/rules/match.ts';
import type { Move } from '../match/rules/moves/move.ts';
import { applyMove, startPosition } from '../match/rules/position.ts';
import { variants, type Variant } from '../match/rules/variant.ts';
import { gameTypes } from './game-types.ts';
import { isUnknown, nameIn, variantCalled, variantOfGameType } from './header.ts';
import { bracketed, makeMove, wrapped } from './move-text.ts';
import { exportedTags, isWritable } from './own-tags.ts';
import { makeResult, parseResult } from './result.ts';
import type { Tag } from '../match/rules/events.ts';

export type Written = Pick<Match, 'variant' | 'start' | 'moves' | 'end' | 'black' | 'white' | 'tags'> &
  Partial<Pick<Match, 'createdAt' | 'clock' | 'imported' | 'playTags'>> & {
    /** What analysis made of each move, from the first. */
    readonly marks?: readonly (
      { readonly judgement: Judgement; readonly better: readonly Move[] } | undefined
    )[];
  };

/** A tag that readers act on: the value that an export needs, if any, and which values are true. */
interface Fact {
  readonly name: string;
  readonly value?: string | undefined;
  readonly holds: (value: string) => boolean;
}

/**
 * PDN 3.0, in which the result is a tag and every game ends with `*`. A played match is dated in `timeZone`.
 * A `note` follows the moves as a comment, and has no braces.
 */
export function makePdn(match: Written, timeZone?: string, note?: string): string {
  const notes = [match.end && noteOn(match.end), note].filter(Boolean).join(' ');
  const header = tagsOf(match, timeZone).map(
    ({ name, value }) => `[${name} "${value.replace(/["\\]/g, '\\$&')}"]\n`,
  );
  const words = [...movesOf(variants[match.variant], match), ...(notes ? `{${notes}}`.split(' ') : []), '*'];
  return `${header.join('')}\n${wrapped(words)}\n`;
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

/** A line of play from `start`, whose first move has this number. A better line follows its mark, in brackets. */
function movesOf(
  variant: Variant,
  { start, moves, marks = [] }: Pick<Written, 'start' | 'moves' | 'marks'>,
  number = 1,
): string[] {
  let position = start;
  return moves.flatMap((move, ply) => {
    const [before, mark] = [position, marks[ply]];
    const opens = move.side === variant.first;
    const label = opens ? `${number}. ` : ply === 0 || marks[ply - 1] ? `${number}... ` : '';
    const text = label + makeMove(variant, before, move) + (mark ? signs[mark.judgement] : '');
    const better = mark ? movesOf(variant, { start: before, moves: mark.better }, number) : [];
    position = applyMove(variant, before, move);
    if (!opens) number++;
    return [text, ...bracketed(better)];
  });
}
