import { basisOf, teamTotals, vacancyBasis, type Rated } from '../../../league/rules/handicap.ts';
import { readScore, writeScore, type Written } from '../../../league/rules/notation.ts';
import { sum, type Terms } from '../../../league/rules/terms.ts';
import { foldCase, tidyName } from '#contract/names.ts';
import type { SeasonFragment } from '#web/generated/graphql.ts';
import type { Draft } from './draft.ts';
import { numbersTo, type Side, type Week } from '../view.ts';

/** One position in one game, as the grid shows it: what was typed, or else what is stored. */
export interface Cell {
  readonly team: number;
  readonly game: number;
  readonly position: number;
  /** Its place in the draft. */
  readonly key: string;
  readonly bowler: string;
  readonly text: string;
  readonly score: Written | undefined;
  /** Undefined where the league has nobody of that name. */
  readonly member: Week['bowlers'][number] | undefined;
  readonly isStored: boolean;
  readonly unsaved: boolean;
}

export type Members = (name: string) => Cell['member'];

export function membersOf({ bowlers }: Week): Members {
  const named = new Map(bowlers.map((bowler) => [foldCase(bowler.name), bowler]));
  return (name) => named.get(foldCase(tidyName(name) ?? ''));
}

/** By position, and then by game. An empty cell has the bowler of the game before, or of the line-up. */
export function cellsOf(
  { team: { number: team }, games, lineUp }: Side,
  count: number,
  draft: Draft,
  members: Members,
): Cell[][] {
  return lineUp.map(({ position, bowler: starter }) => {
    const stored = numbersTo(count).map((game) =>
      games[game - 1]?.scores.find((score) => score.position === position),
    );
    let last = stored.find((score) => score?.bowler)?.bowler ?? starter ?? '';
    return stored.map((was, index): Cell => {
      const key = `${team} ${position} ${index + 1}`;
      const wasText = was ? writeScore(was) : '';
      const typed = was && draft[key]?.text === undefined ? undefined : draft[key];
      const { bowler = was?.bowler ?? last, text = wasText } = typed ?? {};
      const [score, member] = [readScore(text), members(bowler)];
      const hasBowler = score && score.kind !== 'VACANT';
      const unsaved =
        (score ? writeScore(score) : text.trim()) !== wasText ||
        (hasBowler === true && member?.name !== was?.bowler);
      last = bowler;
      return {
        team,
        position,
        game: index + 1,
        key,
        bowler,
        text,
        score,
        member,
        isStored: Boolean(was),
        unsaved,
      };
    });
  });
}

/** An empty cell takes out only a score that was there to see, and not one that a lane reports later. */
export const typedIn = ({ isStored }: Cell, bowler: string, text: string) => ({
  bowler,
  text: text || isStored ? text : undefined,
});

export const isBadScore = ({ text, score }: Cell) => text.trim() !== '' && !score;

export const isBadName = ({ score, member }: Cell) =>
  score !== undefined && score.kind !== 'VACANT' && !member;

/** What the server will make of a meeting's cells: each one's pins, and each team's scratch and handicap in each game. */
export function totalsOf(
  rules: SeasonFragment['rules'],
  sides: readonly Cell[][][],
  forfeits: readonly (readonly number[])[],
) {
  const terms: Terms = {
    ...rules,
    handicap: rules.handicap ? { ...rules.handicap, most: rules.handicap.most ?? undefined } : undefined,
  };
  const all = sides.flat(2);
  function rate({ score, member }: Cell): (Rated & { pins: number })[] {
    if (!score) return [];
    const bowled = all.filter((cell) => cell.member === member && cell.score?.kind === 'BOWLED');
    const thisWeek = { games: bowled.length, pins: sum(bowled, (cell) => cell.score?.pins ?? 0) };
    const basis =
      member && score.kind !== 'VACANT'
        ? basisOf(terms, member.enteringAverage ?? undefined, member, thisWeek)
        : vacancyBasis(terms);
    return [{ ...basis, kind: score.kind, pins: score.pins ?? basis.blind }];
  }
  const inGame = (side: number, game: number) => ({
    scores: (sides[side] ?? [])
      .flat()
      .filter((cell) => cell.game === game)
      .flatMap(rate),
    declared: forfeits[side]?.includes(game),
  });
  return sides.map((positions, side) => ({
    series: positions.map((cells) => sum(cells.flatMap(rate), ({ pins }) => pins)),
    games: numbersTo(terms.games).map((game) =>
      teamTotals(terms, inGame(side, game), inGame(1 - side, game)),
    ),
  }));
}

export type Totals = ReturnType<typeof totalsOf>[number];
