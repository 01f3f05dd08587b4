import { Ctx, Field, ID, Int, ObjectType } from 'type-graphql';
import type { Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { dateOf, DateTime } from '#api/graphql/scalars.ts';
import { RatingChanges } from '../../match/graphql/types.ts';
import { MatchView, viewListed } from '../../match/graphql/views.ts';
import { matchKind } from '../../match/kind.ts';
import { closingTimes, ratedGameAt } from '../rules/over-the-board/rating.ts';
import { needsMatch } from '../rules/rounds.ts';
import {
  gameAt,
  mostInSwiss,
  mostRounds,
  mostSwissRounds,
  resultOf,
  type Board,
  type BoardResult,
  type Round,
  type Tournament,
} from '../rules/tournament.ts';
import { entrantIn, EntrantView } from './entrant.ts';
import { BoardResultEnum } from './enums.ts';

@ObjectType('TournamentBoard', { description: 'One game of a round.' })
class BoardView {
  @Field(() => Int)
  readonly number: number;

  @Field(() => EntrantView)
  readonly white: EntrantView;

  @Field(() => EntrantView)
  readonly black: EntrantView;

  @Field(() => BoardResultEnum, {
    nullable: true,
    description: "The organiser's word, or else the match's result, or else a withdrawal's forfeit.",
  })
  readonly result: BoardResult | undefined;

  @Field(() => Boolean, { description: "Whether the result is the organiser's word." })
  readonly ruled: boolean;

  @Field(() => BoardResultEnum, { nullable: true, description: 'What its match came to, overruled or not.' })
  readonly playedResult: BoardResult | undefined;

  @Field(() => ID, {
    nullable: true,
    description:
      'For a subscription to its match. Null until the round has started, and while the board awaits a new match. Over the board, null until its moves are entered.',
  })
  readonly matchId: string | undefined;

  @Field(() => Boolean, {
    description: 'Whether the organiser entered its moves, so that its players cannot change them.',
  })
  readonly enteredByOrganiser: boolean;

  @Field(() => BoardResultEnum, {
    nullable: true,
    description: 'Over the board: the result that the ratings have, overruled since or not.',
  })
  readonly ratedResult: BoardResult | undefined;

  @Field(() => RatingChanges, {
    nullable: true,
    description: 'Over the board: set a moment after its round has been rated.',
  })
  readonly ratingChanges: RatingChanges | null | undefined;

  constructor(tournament: Tournament, round: number, number: number, board: Board) {
    const rated = ratedGameAt(tournament, round, board);
    this.number = number;
    this.white = entrantIn(tournament, board.white);
    this.black = entrantIn(tournament, board.black);
    this.result = resultOf(board);
    this.ruled = board.ruled !== undefined;
    this.playedResult = board.played;
    this.matchId = gameAt(board);
    this.enteredByOrganiser = board.entered?.byOrganiser ?? false;
    this.ratedResult = rated?.changes === null ? undefined : rated?.result;
    this.ratingChanges = rated?.changes;
  }

  @Field(() => MatchView, {
    nullable: true,
    description:
      'Null until the round has started. A subscription that selects it is sent again when it changes.',
  })
  @Cost(50)
  async match(@Ctx() { caller }: Context): Promise<MatchView | null> {
    return this.matchId ? viewListed(await caller.trusted.load(matchKind, this.matchId)) : null;
  }
}

@ObjectType('TournamentRound')
export class RoundView {
  @Field(() => Int)
  readonly number: number;

  constructor(
    private readonly tournament: Tournament,
    number: number,
    private readonly round: Round,
  ) {
    this.number = number;
  }

  @Field(() => [BoardView])
  @ListSize(mostInSwiss / 2, {
    'Tournament.rounds': Math.ceil((mostSwissRounds * mostInSwiss) / 2 / mostRounds),
  })
  get boards(): BoardView[] {
    return this.round.boards.map(
      (board, index) => new BoardView(this.tournament, this.number, index + 1, board),
    );
  }

  @Field(() => EntrantView, { nullable: true })
  get bye(): EntrantView | null {
    return this.round.bye ? entrantIn(this.tournament, this.round.bye) : null;
  }

  @Field(() => Boolean, { description: 'Whether startRound has a match to make.' })
  get awaitsStart(): boolean {
    const isLast = this.number === this.tournament.rounds.length;
    return isLast && this.round.boards.some((board) => needsMatch(this.tournament, board));
  }

  @Field(() => Boolean, { description: 'Whether every board has a result.' })
  get finished(): boolean {
    return this.round.boards.every(resultOf);
  }

  @Field(() => DateTime, {
    nullable: true,
    description:
      'Over the board: when it will be rated, unless a result changes. Null while it or an earlier round lacks one, and once it is rated.',
  })
  get ratesAt(): Date | undefined {
    return dateOf(closingTimes(this.tournament).get(this.number));
  }

  @Field(() => DateTime, {
    nullable: true,
    description: 'Over the board: when it was rated. No later change moves a rating.',
  })
  get ratedAt(): Date | undefined {
    return dateOf(this.round.ratedAt);
  }
}
