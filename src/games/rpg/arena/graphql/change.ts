import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { mostEvents, type Change } from '#api/live/change-source.ts';
import { isNamesErased } from '#contract/erasure.ts';
import { touchedBy } from '../rules/subjects.ts';
import type * as rules from '../rules/index.ts';
import { limits } from '../rules/limits.ts';
import { BriefChange, mostChanged } from './brief.ts';
import { Kill, killOf } from './values.ts';
import { Arena, Character, Thing } from './views.ts';

/** One that is restored goes back to its place in the order, which a list of changes cannot say. */
const ofAll: readonly rules.Event['type'][] = [
  'RulesSet',
  'RoundStarted',
  'RoundTakenBack',
  'ArenaCleared',
  'ArenaRestored',
  'Restored',
];

const changesAll = (event: rules.Event) => isNamesErased(event) || ofAll.includes(event.type);

@ObjectType({ simpleResolvers: true, description: 'An attack or a healing that has landed.' })
export class Hit {
  @Field(() => Int)
  version!: number;

  @Field(() => ID)
  by!: string;

  @Field(() => ID)
  target!: string;

  @Field(() => Int, { description: 'The blow as a negative number, or the health gained.' })
  amount!: number;
}

@ObjectType({
  simpleResolvers: true,
  description: 'The whole arena, or what has changed in it since the last result.',
})
export class ArenaChange {
  @Field(() => Int)
  readonly version: number;

  @Field(() => String, { description: 'Give the last one as resume, to go on from there on a new socket.' })
  readonly cursor: string;

  @Field(() => Arena, {
    nullable: true,
    description:
      'Where it is set, it replaces all that you have, and the lists are empty. It is set in the first result, and after new rules, a change of round, a clearing, a restoring or an erasure.',
  })
  readonly whole: Arena | null = null;

  @Field(() => [Character], { description: 'Each replaces the one with its id, or else goes at the end.' })
  @ListSize(mostChanged)
  readonly characters: Character[] = [];

  @Field(() => [Thing], { description: 'Each replaces the one with its id, or else goes at the end.' })
  @ListSize(mostChanged)
  readonly things: Thing[] = [];

  @Field(() => [ID], { description: 'The characters and things that have left.' })
  readonly removed: string[] = [];

  @Field(() => [Hit], { description: 'Oldest first.' })
  @ListSize(mostEvents)
  readonly hits: Hit[] = [];

  @Field(() => [Kill], { description: "Newest first. They go before the arena's latestKills." })
  @ListSize(limits.latestKills)
  readonly kills: Kill[] = [];

  /** With no events where the whole arena is sent. */
  private readonly change: Change<rules.Arena, rules.Event>;
  private readonly arena: Arena;

  constructor(change: Change<rules.Arena, rules.Event>) {
    const { head, cursor, events } = change;
    this.version = head.version;
    this.cursor = cursor;
    this.change = change;
    const arena = (this.arena = new Arena(head));
    const touched = new Set(events?.flatMap(({ event }) => touchedBy(event)));
    if (!events || touched.size > mostChanged || events.some(({ event }) => changesAll(event))) {
      this.whole = arena;
      this.change = { head, cursor, events: [] };
      return;
    }
    for (const entity of head.state.entities) {
      if (!touched.has(entity.id)) continue;
      if (entity.kind === 'character') this.characters.push(new Character(arena, entity));
      else this.things.push(new Thing(arena, entity));
    }
    for (const { version, event } of events) {
      if (event.type === 'Removed') this.removed.push(event.id);
      else if (event.type === 'Attacked')
        this.hits.push({ version, by: event.attacker, target: event.target, amount: -event.damage });
      else if (event.type === 'Healed')
        this.hits.push({ version, by: event.healer, target: event.target, amount: event.healed });
    }
    const since = head.version - events.length;
    for (const kill of head.state.latestKills ?? []) if (kill.version > since) this.kills.push(killOf(kill));
  }

  @Field(() => BriefChange)
  get brief(): BriefChange {
    return new BriefChange(this.arena, this.change);
  }
}
