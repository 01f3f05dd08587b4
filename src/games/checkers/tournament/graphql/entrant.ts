import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { foldCase } from '#contract/names.ts';
import { SideEnum } from '../../match/graphql/enums.ts';
import type { Side } from '../../match/rules/index.ts';
import type { Outcome } from '../rules/cards.ts';
import { mostSwissRounds, numbersOf, type Tournament } from '../rules/tournament.ts';
import { OutcomeKindEnum } from './enums.ts';

@ObjectType('Entrant', { simpleResolvers: true, description: 'Someone who plays in a tournament.' })
export class EntrantView {
  @Field(() => Int, { description: 'From 1, in the order of entry. Removed entrants leave gaps.' })
  number!: number;

  @Field(() => String)
  name!: string;

  @Field(() => ID, { nullable: true, description: 'The id that they had as a person when they entered.' })
  person?: string;

  @Field(() => Int, { nullable: true, description: 'For seeding.' })
  rating?: number;

  @Field(() => Int, { nullable: true, description: 'The level at which the server plays for them.' })
  bot?: number;

  @Field(() => String, { nullable: true, description: 'The name of the engine that plays for them.' })
  engine?: string;

  @Field(() => Boolean)
  withdrawn!: boolean;

  @Field(() => [Int], { description: 'The rounds that they sit out.' })
  sitsOut!: readonly number[];

  @Field(() => [Int], { description: "Those of sitsOut for which they get a draw's point." })
  halfPointByes!: readonly number[];

  @Field(() => Boolean, { description: 'Whether another entrant has the same name, in any case.' })
  hasNamesake!: boolean;

  @Field(() => DateTime, {
    nullable: true,
    description:
      'Where a removed entrant had their number: a link for it from before this time is of no use.',
  })
  linksSince!: Date | null;
}

const known = new WeakMap<Tournament['entrants'], ReadonlySet<number>>();

function namesakesIn(tournament: Tournament): ReadonlySet<number> {
  const { entrants } = tournament;
  const cached = known.get(entrants);
  if (cached) return cached;
  const byName = new Map<string, number[]>();
  for (const number of numbersOf(tournament)) {
    const name = foldCase(entrants[number - 1]?.name ?? '');
    byName.set(name, [...(byName.get(name) ?? []), number]);
  }
  const namesakes = new Set([...byName.values()].filter(({ length }) => length > 1).flat());
  known.set(entrants, namesakes);
  return namesakes;
}

export function entrantIn(tournament: Tournament, number: number): EntrantView {
  const entrant = tournament.entrants[number - 1];
  if (!entrant) throw new Error(`A round names entrant ${number}, who never entered.`);
  const { withdrawn = false, sitsOut = [], halfPointByes = [], since } = entrant;
  return {
    ...entrant,
    number,
    withdrawn,
    sitsOut,
    halfPointByes,
    hasNamesake: namesakesIn(tournament).has(number),
    linksSince: since === undefined ? null : new Date(since),
  };
}

@ObjectType({ simpleResolvers: true, description: 'One cell of the cross table.' })
class RoundOutcome implements Outcome {
  @Field(() => OutcomeKindEnum)
  kind!: Outcome['kind'];

  @Field(() => Int)
  points!: number;

  @Field(() => Int, { nullable: true, description: "The opponent's number." })
  opponent?: number;

  @Field(() => SideEnum, { nullable: true })
  side?: Side;

  @Field(() => Boolean, { description: "Its points do not count, by the tournament's dropEarlyLeavers." })
  annulled!: boolean;
}

@ObjectType({ simpleResolvers: true })
export class EntrantStanding {
  @Field(() => Int, { description: 'Those level on everything share one.' })
  place!: number;

  @Field(() => EntrantView)
  entrant!: EntrantView;

  @Field(() => Int, { description: '2 for a win and 1 for a draw.' })
  points!: number;

  @Field(() => [Int], { description: "In the order of the tournament's tieBreaks." })
  tieBreaks!: readonly number[];

  @Field(() => [RoundOutcome], { description: 'One for each round that has been paired.' })
  // A round robin has more rounds, but far fewer entrants.
  @ListSize(mostSwissRounds)
  rounds!: readonly RoundOutcome[];
}
