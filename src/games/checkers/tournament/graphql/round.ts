import { Ctx, Field, ID, Int, ObjectType } from 'type-graphql';
import type { Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { MatchView, viewMatch } from '../../match/graphql/views.ts';
import { matchKind } from '../../match/kind.ts';
import { needsMatch } from '../rules/rounds.ts';
import {
  matchAt,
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
      'For a subscription to its match. Null until the round has started, and while the board awaits a new match.',
  })
  readonly matchId: string | undefined;

  constructor(tournament: Tournament, number: number, board: Board) {
    this.number = number;
    this.white = entrantIn(tournament, board.white);
    this.black = entrantIn(tournament, board.black);
    this.result = resultOf(board);
    this.ruled = board.ruled !== undefined;
    this.playedResult = board.played;
    this.matchId = board.made && matchAt(board);
  }

  @Field(() => MatchView, {
    nullable: true,
    description:
      'Null until the round has started. A subscription that selects it is sent again when it changes.',
  })
  @Cost(50)
  async match(@Ctx() { caller }: Context): Promise<MatchView | null> {
    return this.matchId ? viewMatch(await caller.trusted.load(matchKind, this.matchId)) : null;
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
    return this.round.boards.map((board, index) => new BoardView(this.tournament, index + 1, board));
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
}
