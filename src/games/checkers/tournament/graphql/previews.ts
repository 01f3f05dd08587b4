import { randomUUID } from 'node:crypto';
import { Arg, Field, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import type { Unchecked } from '#contract/kind.ts';
import { orThrow } from '#contract/refusal.ts';
import { check, type Command } from '../rules/commands.ts';
import { decide } from '../rules/decide.ts';
import { evolve } from '../rules/evolve.ts';
import { playedBoard } from '../rules/over-the-board/entering.ts';
import { readScoresheet, refuseScoresheet } from '../rules/over-the-board/scoresheet.ts';
import { movesBetween } from '../rules/standings.ts';
import { mostInSwiss, type BoardResult, type TieBreak } from '../rules/tournament.ts';
import { entrantIn, EntrantView } from './entrant.ts';
import { BoardResultEnum, TieBreakEnum } from './enums.ts';
import { readingCost, ScoresheetView } from './scoresheet.ts';
import { TournamentView } from './tournament.ts';

@ObjectType({ simpleResolvers: true, description: 'An entrant whose points or place a change would move.' })
class EntrantChange {
  @Field(() => EntrantView)
  entrant!: EntrantView;

  @Field(() => Int)
  placeBefore!: number;

  @Field(() => Int)
  place!: number;

  @Field(() => Int)
  pointsBefore!: number;

  @Field(() => Int)
  points!: number;
}

/** Takes a command through the rules, and stores nothing. */
function changesBy({ tournament, version }: TournamentView, command: Unchecked<Command>): EntrantChange[] {
  const moment = { version, at: tournament.changedAt, newId: randomUUID };
  const event = orThrow(decide({ tournament }, orThrow(check(command)), moment));
  const changed = event && evolve({ tournament }, event, moment).tournament;
  return movesBetween(tournament, changed ?? tournament).map(({ before, after }) => ({
    entrant: entrantIn(tournament, after.entrant),
    placeBefore: before.place,
    place: after.place,
    pointsBefore: before.points,
    points: after.points,
  }));
}

/** Unlike the standings, these are worked out for each call. */
const cost = 20_000;

@Resolver(() => TournamentView)
export class TournamentPreviews {
  @FieldResolver(() => ScoresheetView, {
    description: 'Reads moves as enterMoves would, and stores nothing.',
  })
  @Cost(readingCost)
  scoresheet(
    @Root() { tournament }: TournamentView,
    @Arg('round', () => Int) round: number,
    @Arg('board', () => Int) board: number,
    @Arg('moves', () => String) moves: string,
  ): ScoresheetView {
    const { result } = orThrow(playedBoard(tournament, { round, board }));
    const sheet = readScoresheet(tournament.settings.variant, moves);
    return new ScoresheetView(sheet, refuseScoresheet(sheet, result));
  }

  @FieldResolver(() => [EntrantChange], { description: 'What updateTournament would do to the standings.' })
  @ListSize(mostInSwiss)
  @Cost(cost)
  changesIfUpdated(
    @Root() view: TournamentView,
    @Arg('tieBreaks', () => [TieBreakEnum], { nullable: true }) tieBreaks: TieBreak[] | null | undefined,
    @Arg('dropEarlyLeavers', () => Boolean, { nullable: true }) dropEarlyLeavers: boolean | null | undefined,
  ): EntrantChange[] {
    return changesBy(view, { type: 'updateTournament', tieBreaks, dropEarlyLeavers });
  }

  @FieldResolver(() => [EntrantChange], {
    description: 'What setBoardResult would do to the standings, or with no result clearBoardResult.',
  })
  @ListSize(mostInSwiss)
  @Cost(cost)
  changesIfRuled(
    @Root() view: TournamentView,
    @Arg('round', () => Int) round: number,
    @Arg('board', () => Int) board: number,
    @Arg('result', () => BoardResultEnum, { nullable: true }) result: BoardResult | null | undefined,
  ): EntrantChange[] {
    return changesBy(view, { type: result ? 'rule' : 'clearBoardResult', round, board, result });
  }

  @FieldResolver(() => [EntrantChange], { description: 'What withdrawEntrant would do to the standings.' })
  @ListSize(mostInSwiss)
  @Cost(cost)
  changesIfWithdrawn(
    @Root() view: TournamentView,
    @Arg('entrant', () => Int) entrant: number,
  ): EntrantChange[] {
    return changesBy(view, { type: 'withdraw', entrant });
  }

  @FieldResolver(() => [EntrantChange], { description: 'What sitOut would do to the standings.' })
  @ListSize(mostInSwiss)
  @Cost(cost)
  changesIfSatOut(
    @Root() view: TournamentView,
    @Arg('entrant', () => Int) entrant: number,
    @Arg('round', () => Int) round: number,
    @Arg('points', () => Int) points: number,
  ): EntrantChange[] {
    return changesBy(view, { type: 'sitOut', entrant, round, points });
  }
}
