import { Field, Float, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { mostEvents, type Change } from '#api/live/change-source.ts';
import * as rules from '../rules/index.ts';
import { readyAt } from '../rules/pace.ts';
import { touchedBy } from '../rules/subjects.ts';
import { Character, Thing, type Arena } from './views.ts';

/** A change of more than this many is sent as the whole arena. */
export const mostChanged = 2 * mostEvents;

const numberIn = (id: string) => Number(id.slice(id.lastIndexOf(':') + 1));

@ObjectType({ simpleResolvers: true, description: 'Where a character that has moved is now.' })
export class BriefMove {
  @Field(() => Int, { description: "The number after the colon in the character's id." })
  who!: number;

  @Field(() => Float)
  x!: number;

  @Field(() => Float)
  y!: number;

  @Field(() => Float, { nullable: true, description: "Its stride's metres, rounded down to the millimetre." })
  metres!: number | undefined;

  @Field(() => Float, {
    nullable: true,
    description: "Its stride's time, in milliseconds before the change's.",
  })
  ago!: number | undefined;
}

@ObjectType({ simpleResolvers: true, description: 'A hit, with what it has left of its two sides.' })
export class BriefHit {
  @Field(() => Int)
  version!: number;

  @Field(() => Int, { description: 'The number after the colon in the id.' })
  by!: number;

  @Field(() => Int, { description: 'The number after the colon in the id.' })
  target!: number;

  @Field(() => Int, { description: 'The blow as a negative number, or the health gained.' })
  amount!: number;

  @Field(() => Int, { description: "The target's." })
  health!: number;

  @Field(() => Int, { description: 'The damageDealt of the one who hit.' })
  dealt!: number;

  @Field(() => Float, {
    nullable: true,
    description: "Its readyAt, in milliseconds after the change's time.",
  })
  ready!: number | undefined;
}

/** The events that change only a few numbers. */
const isBrief = (event: rules.Event) =>
  event.type === 'CharacterMoved' ||
  event.type === 'Healed' ||
  (event.type === 'Attacked' && event.health > 0);

@ObjectType({
  simpleResolvers: true,
  description:
    "A change in few bytes, for a crowd's phones: in place of its characters, things and hits. Apply moves and hits, then the rest.",
})
export class BriefChange {
  @Field(() => DateTime, { description: 'Of the newest event.' })
  readonly at: Date;

  @Field(() => [BriefMove])
  @ListSize(mostEvents)
  readonly moves: BriefMove[] = [];

  @Field(() => [BriefHit], { description: 'Oldest first.' })
  @ListSize(mostEvents)
  readonly hits: BriefHit[] = [];

  @Field(() => [Character], { description: 'Those that changed in any other way, or that felled or fell.' })
  @ListSize(mostChanged)
  readonly characters: Character[] = [];

  @Field(() => [Thing], { description: 'Those that changed in any other way, or were destroyed.' })
  @ListSize(mostChanged)
  readonly things: Thing[] = [];

  constructor(arena: Arena, { head: { at, state }, events = [] }: Change<rules.Arena, rules.Event>) {
    this.at = new Date(at);
    const happened = events.map(({ event }) => event);
    const others = new Set(happened.filter((event) => !isBrief(event)).flatMap(touchedBy));
    const moved = new Set(
      happened.flatMap((event) => (event.type === 'CharacterMoved' ? event.character : [])),
    );
    const characters = new Map<string, rules.Character>();
    for (const entity of state.entities) {
      if (entity.kind === 'thing') {
        if (others.has(entity.id)) this.things.push(new Thing(arena, entity));
        continue;
      }
      const { id, position, stride } = entity;
      characters.set(id, entity);
      if (others.has(id)) this.characters.push(new Character(arena, entity));
      else if (moved.has(id))
        this.moves.push({
          who: numberIn(id),
          ...position,
          metres: stride && Math.floor(1000 * Math.max(0, stride.metres) + 1e-6) / 1000,
          ago: stride && at - stride.at,
        });
    }
    for (const { version, event } of events) {
      if (event.type !== 'Attacked' && event.type !== 'Healed') continue;
      const [by, amount] =
        event.type === 'Attacked' ? [event.attacker, -event.damage] : [event.healer, event.healed];
      const actor = characters.get(by);
      const ready = actor && readyAt(state.rules, actor);
      this.hits.push({
        version,
        by: numberIn(by),
        target: numberIn(event.target),
        amount,
        health: event.health,
        dealt: actor?.score?.damageDealt ?? 0,
        ready: ready === undefined ? undefined : ready - at,
      });
    }
  }
}
