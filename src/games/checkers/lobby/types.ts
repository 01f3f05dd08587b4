import { Ctx, Field, ID, ObjectType } from 'type-graphql';
import type { Permit } from '#api/access/permit.ts';
import type { Caller, Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { enumOf } from '#api/graphql/enums.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { findPerson, type Found } from '#people/person/find.ts';
import { PersonView } from '#people/person/types.ts';
import { SideEnum, VariantEnum } from '../match/graphql/enums.ts';
import { TimeControlType } from '../match/graphql/types.ts';
import type { Side, TimeControl, VariantName } from '../match/rules/index.ts';
import { RatingView, viewRating } from '../ratings/types.ts';
import {
  isOpen,
  justAccepted,
  justEnded,
  mostOpen,
  type Challenge,
  type ChallengeEnding,
  type State,
} from './rules.ts';

const EndingEnum = enumOf<ChallengeEnding>('ChallengeEnding', 'Why a challenge found no match.', {
  DECLINED: 'The opponent whom it named turned it down.',
  LAPSED: 'Nobody accepted it in time.',
});

@ObjectType('Challenge', { description: 'An offer to play a checkers match.' })
export class ChallengeView {
  @Field(() => ID)
  readonly id: string;

  @Field(() => PersonView)
  readonly by: PersonView;

  @Field(() => PersonView, {
    nullable: true,
    description: 'Who may accept it, or who has. Null while it is open to anyone.',
  })
  readonly opponent: PersonView | undefined;

  @Field(() => VariantEnum)
  readonly variant: VariantName;

  @Field(() => Boolean)
  readonly rated: boolean;

  @Field(() => TimeControlType, { nullable: true })
  readonly clock: TimeControl | undefined;

  @Field(() => SideEnum, {
    nullable: true,
    description: "The challenger's. Null until a lot has been drawn for it.",
  })
  readonly side: Side | undefined;

  @Field(() => DateTime)
  readonly lapsesAt: Date;

  @Field(() => ID, { nullable: true, description: 'The id of its match, once it has been accepted.' })
  readonly match: string | undefined;

  @Field(() => EndingEnum, { nullable: true, description: "Set on those in the lobby's ended." })
  readonly ending: ChallengeEnding | undefined;

  constructor(
    { id, variant, rated, clock, side, lapsesAt, accepted, made, ended }: Challenge,
    by: Found,
    opponent: Found | undefined,
  ) {
    this.id = id;
    this.by = new PersonView(by);
    this.opponent = opponent && new PersonView(opponent);
    this.variant = variant;
    this.rated = rated ?? false;
    this.clock = clock;
    this.side = accepted?.side ?? side;
    this.lapsesAt = new Date(lapsesAt);
    this.match = made && accepted?.match;
    this.ending = ended?.how;
  }

  @Field(() => RatingView, { nullable: true, description: "The challenger's, in this variant." })
  @Cost(200)
  rating(@Ctx() { caller }: Context): Promise<RatingView | null> {
    return viewRating(caller, this.by, this.variant);
  }
}

/** Without those of people who have been erased. */
async function viewAll(caller: Caller, challenges: readonly Challenge[]): Promise<ChallengeView[]> {
  const views = await Promise.all(
    challenges.map(async (challenge) => {
      const other = challenge.accepted?.by ?? challenge.opponent;
      const [by, opponent] = await Promise.all([
        findPerson(caller, challenge.by),
        other ? findPerson(caller, other) : undefined,
      ]);
      return by && (opponent || !other) ? [new ChallengeView(challenge, by, opponent)] : [];
    }),
  );
  return views.flat();
}

@ObjectType('Lobby', { description: 'The challenges that one caller is shown.' })
export class LobbyView {
  private readonly shown: readonly Challenge[];
  private readonly ownEnded: readonly Challenge[];

  constructor({ challenges, ended }: State, { readsAll, isCaller }: Pick<Permit, 'readsAll' | 'isCaller'>) {
    this.ownEnded = ended.filter(({ by }) => readsAll || isCaller(by));
    this.shown = challenges.filter(({ by, opponent, accepted }) => {
      const other = accepted?.by ?? opponent;
      return readsAll || other === undefined || isCaller(by) || isCaller(other);
    });
  }

  @Field(() => [ChallengeView], { description: 'The open ones, the oldest first.' })
  @ListSize(mostOpen)
  @Cost(2000)
  challenges(@Ctx() { caller }: Context): Promise<ChallengeView[]> {
    return viewAll(
      caller,
      this.shown.filter((each) => isOpen(each, caller.node.now())),
    );
  }

  @Field(() => [ChallengeView], {
    description:
      "The caller's own that were accepted in the last ten minutes, each with its match. Staff see all.",
  })
  @ListSize(mostOpen)
  @Cost(2000)
  accepted(@Ctx() { caller }: Context): Promise<ChallengeView[]> {
    return viewAll(
      caller,
      this.shown.filter((each) => justAccepted(each, caller.node.now())),
    );
  }

  @Field(() => [ChallengeView], {
    description:
      "The caller's own that were declined or lapsed in the last 30 minutes, until they make or accept another. Staff see all.",
  })
  @ListSize(mostOpen)
  @Cost(2000)
  ended(@Ctx() { caller }: Context): Promise<ChallengeView[]> {
    return viewAll(
      caller,
      this.ownEnded.filter((each) => justEnded(each, caller.node.now())),
    );
  }
}
