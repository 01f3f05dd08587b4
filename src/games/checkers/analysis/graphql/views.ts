import { Ctx, Field, Float, Int, ObjectType } from 'type-graphql';
import type { Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { enumOf } from '#api/graphql/enums.ts';
import { EngineCauseEnum, SideEnum } from '../../match/graphql/enums.ts';
import { MoveType, viewMove } from '../../match/graphql/position-types.ts';
import type { EngineCause } from '../../match/rules/engines.ts';
import type { Match } from '../../match/rules/match.ts';
import { opponent, type Side } from '../../match/rules/side.ts';
import { makePdn } from '../../pdn/write.ts';
import { isFinished, marksOf, type Analysis } from '../rules/analysis.ts';
import { longestLine } from '../rules/appraise.ts';
import { limits } from '../rules/backlog.ts';
import { chanceOf, type Judgement } from '../rules/judgement.ts';
import type { Attempt, Review, Verdict } from '../rules/review.ts';
import { forWhite, type Worth } from '../rules/worth.ts';
import { aboutChance, aboutScale } from './evaluation.ts';

const JudgementEnum = enumOf<Judgement>('Judgement', 'How much of its chance to win a move gave up.', {
  INACCURACY: 'A little. PDN marks it ?!.',
  MISTAKE: 'Much. PDN marks it ?.',
  BLUNDER: 'Most, as by losing a man in a level position. PDN marks it ??.',
});

const VerdictEnum = enumOf<Verdict>('TryVerdict', 'How a move that is tried compares with the better one.', {
  BEST: 'It is that move.',
  AS_GOOD: 'It is another, and would not have been marked.',
  WORSE: 'It would have been marked too.',
  UNCLEAR: 'The computer does not see why the better move beats the played one, so it cannot judge a third.',
});

/** The position after a move, as White sees it. */
@ObjectType({ simpleResolvers: true })
abstract class ScoredMove {
  @Field(() => Int, { description: `After the move, for White, in hundredths of a man. ${aboutScale}` })
  readonly score: number;

  @Field(() => Int, {
    nullable: true,
    description:
      'Where a forced win or loss was found: the plies to it after the move, negative where White loses, and 0 where the move won.',
  })
  readonly endsIn: number | undefined;

  @Field(() => Float, { description: aboutChance })
  readonly chance: number;

  @Field(() => JudgementEnum, {
    nullable: true,
    description:
      "By how much of its chance to win the mover gave up. An only move has none, nor has the engine's own choice.",
  })
  readonly judgement: Judgement | undefined;

  constructor(own: Worth, side: Side, judgement: Judgement | undefined) {
    ({ score: this.score, endsIn: this.endsIn } = forWhite(own, side));
    this.chance = chanceOf(this.score);
    this.judgement = judgement;
  }
}

@ObjectType('AnalysedMove', {
  simpleResolvers: true,
  description: 'What analysis found of one move of a match.',
})
class AnalysedMoveView extends ScoredMove {
  @Field(() => Int, { description: 'From 1. The position before the move is positionAt(ply - 1).' })
  readonly ply: number;

  @Field(() => SideEnum, { description: 'The mover.' })
  readonly side: Side;

  @Field(() => [MoveType], {
    nullable: true,
    description:
      'Where there is a judgement: what the engine would have played, and the play that it expects to follow.',
  })
  @ListSize(longestLine)
  readonly better: readonly MoveType[] | undefined;

  @Field(() => Int, {
    nullable: true,
    description: 'Where there is a judgement: as score, after the better move.',
  })
  readonly betterScore: number | undefined;

  @Field(() => Int, { nullable: true, description: 'As endsIn, after the better move.' })
  readonly betterEndsIn: number | undefined;

  constructor({ played, mark }: Review, ply: number, side: Side) {
    super(played, side, mark?.judgement);
    const best = mark && forWhite(mark.best, side);
    this.ply = ply;
    this.side = side;
    this.better = mark?.better.map(viewMove);
    this.betterScore = best?.score;
    this.betterEndsIn = best?.endsIn;
  }
}

@ObjectType('TriedMove', {
  simpleResolvers: true,
  description: 'A move that is tried in place of a marked one.',
})
export class TriedMoveView extends ScoredMove {
  @Field(() => VerdictEnum)
  readonly verdict: Verdict;

  @Field(() => [MoveType], { description: 'The move, and the play that is expected to follow.' })
  @ListSize(longestLine)
  readonly line: readonly MoveType[];

  constructor({ worth, judgement, verdict, line }: Attempt, side: Side) {
    super(worth, side, judgement);
    this.verdict = verdict;
    this.line = line.map(viewMove);
  }
}

@ObjectType({
  simpleResolvers: true,
  description: "How many of one side's moves have each judgement so far.",
})
class JudgementCounts {
  @Field(() => Int)
  inaccuracies!: number;

  @Field(() => Int)
  mistakes!: number;

  @Field(() => Int)
  blunders!: number;
}

@ObjectType({
  simpleResolvers: true,
  description: 'Why an engine did not do the analysis that it was asked for.',
})
class AnalysisFailure {
  @Field(() => String)
  engine!: string;

  @Field(() => EngineCauseEnum)
  cause!: EngineCause;
}

@ObjectType('MatchAnalysis', { description: "The computer's review of a finished match." })
export class AnalysisView {
  constructor(
    readonly analysis: Analysis,
    readonly match: Match,
  ) {}

  @Field(() => Boolean, { description: 'Whether every move has been looked at.' })
  get finished(): boolean {
    return isFinished(this.analysis);
  }

  @Field(() => String, { description: 'What searched the positions. The built-in computer is Placar.' })
  get engine(): string {
    return this.analysis.engine;
  }

  @Field(() => AnalysisFailure, {
    nullable: true,
    description:
      'Set where the engine that was asked for failed. Placar then took over, from the first move.',
  })
  get engineFailure(): AnalysisFailure | undefined {
    return this.analysis.failure;
  }

  @Field(() => Int, { description: 'How many moves it has once it is finished.' })
  get plies(): number {
    return this.analysis.plies;
  }

  @Field(() => [AnalysedMoveView], {
    description: 'One for each move that has been looked at so far, from ply 1.',
  })
  @ListSize(limits.plies)
  get moves(): AnalysedMoveView[] {
    return this.analysis.reviews.map(
      (review, index) => new AnalysedMoveView(review, index + 1, this.moverAt(index)),
    );
  }

  @Field(() => JudgementCounts)
  get white(): JudgementCounts {
    return this.countsOf('WHITE');
  }

  @Field(() => JudgementCounts)
  get black(): JudgementCounts {
    return this.countsOf('BLACK');
  }

  @Field(() => String, {
    description: 'As Match.pdn, with the marks so far and each better line as a variation.',
  })
  @Cost(800)
  pdn(@Ctx() { caller }: Context): string {
    return makePdn({ ...this.match, marks: marksOf(this.analysis) }, caller.node.timeZone);
  }

  private moverAt(index: number): Side {
    const { turn } = this.match.start;
    return index % 2 === 0 ? turn : opponent(turn);
  }

  private countsOf(side: Side): JudgementCounts {
    const own = this.analysis.reviews.filter((_, index) => this.moverAt(index) === side);
    const count = (judgement: Judgement) => own.filter(({ mark }) => mark?.judgement === judgement).length;
    return { inaccuracies: count('INACCURACY'), mistakes: count('MISTAKE'), blunders: count('BLUNDER') };
  }
}
