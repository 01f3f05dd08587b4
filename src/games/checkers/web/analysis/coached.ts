import { useLive, useQuery } from '#web/browser/hooks.ts';
import {
  CoachedMatchDocument,
  FollowAnalysisDocument,
  type CoachedMatchQuery,
  type ReviewedFragment,
} from '#web/generated/graphql.ts';
import { signs } from '../../analysis/rules/judgement.ts';
import { numberBefore } from '../board/numbers.ts';
import { fenOf } from '../../match/rules/position.ts';
import { diagramOf, positionAfter, positionFrom } from '../board/positions.ts';
import { c } from './words.ts';

export type Game = NonNullable<CoachedMatchQuery['match']>;

/** A finished match, its analysis as it grows, and what the caller may do with them. */
export function useCoached(id: string) {
  const live = useLive(FollowAnalysisDocument, { id });
  const analysis = live.data?.match.analysis;
  const asked = useQuery(CoachedMatchDocument, { id }, [Boolean(analysis), live.stale].join());
  const { match: game, ...rights } = asked.data ?? {};
  return {
    source: { stale: live.stale, refusal: live.refusal ?? asked.refusal },
    game: live.data && game,
    analysis,
    rights: rights as Partial<Omit<CoachedMatchQuery, 'match'>>,
  };
}

const mostPlies = 500;

/** Why a match is too long to analyse, if it is. */
export const tooLong = ({ moves: { length: plies } }: Game) =>
  plies > mostPlies ? c.refusals['too-long-to-analyse']({ plies, limit: mostPlies }) : undefined;

export const positionBefore = ({ variant, start, moves }: Game, ply: number) =>
  positionAfter(
    variant,
    positionFrom(variant, start ?? { turn: 'WHITE', pieces: [] }),
    moves.slice(0, ply - 1),
  );

/** The board after so many moves of the better line. */
export function inBetterLine(game: Game, { ply, better }: ReviewedFragment, depth: number) {
  const moves = better?.slice(0, depth) ?? [];
  const diagram = diagramOf(game.variant, positionAfter(game.variant, positionBefore(game, ply), moves));
  return { pieces: diagram.pieces, fen: fenOf(diagram), last: moves[depth - 1] };
}

/** Such as "12... 18-23??". */
export const moveText = ({ variant, moves }: Game, { ply, side, judgement }: ReviewedFragment) =>
  `${numberBefore(variant, ply, side)} ${moves[ply - 1]?.notation ?? ''}${judgement ? signs[judgement] : ''}`;

/** Inaccuracies are too slight to be worth an exercise. */
export const isToRetry = ({ judgement }: ReviewedFragment) =>
  judgement === 'MISTAKE' || judgement === 'BLUNDER';
