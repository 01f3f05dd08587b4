import { Field, ID, Int, ObjectType } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import { ListSize } from '#api/graphql/cost.ts';
import type { Count, Text } from '#database/erasure/findings.ts';
import type { Verdict } from '#database/erasure/matcher.ts';
import type { Survey } from '#database/erasure/survey.ts';
import { mostMentions, mostStreamsNamed } from './kind.ts';

const mostSorts = 20;

const unreadable = {
  description: `Up to ${mostStreamsNamed} streams that cannot be read, and may have the name. Mend them, and erase again.`,
};
const kept = { description: "What keeps such a name, because it is another registered person's." };

@ObjectType({ simpleResolvers: true })
class NameCount {
  @Field(() => String, {
    description:
      'Such as "bowler", "league bowler", "league", "team", "player", "tag", "entrant", "tournament", "character", "thing", "guild", "link", "note", "person", "text" or "id".',
  })
  what!: string;

  @Field(() => Int, {
    description: 'How many have it. A bowler counts once for each sheet that was written with the name.',
  })
  count!: number;
}

@ObjectType({ simpleResolvers: true, description: 'A text that has the name in it, or something like it.' })
class NameInText extends NameCount {
  @Field(() => String)
  text!: string;
}

@ObjectType('NameMention', {
  simpleResolvers: true,
  description:
    'A text that an erasure changes only if it is asked to. It stands for every place of one sort that has this text.',
})
class Mention extends NameInText {
  @Field(() => ID, { description: 'For the argument `also` of eraseName and erasePerson.' })
  id!: string;

  @Field(() => Boolean, {
    description:
      'True where it has only something like the name: other accents, punctuation or order of words, one other letter in five or more, or a first name.',
  })
  near!: boolean;
}

@ObjectType({ simpleResolvers: true, description: 'It goes on in the background, through a restart too.' })
export class Erasure {
  @Field(() => ID)
  id!: string;

  @Field(() => Boolean, {
    description: 'True once all that it was to take is gone. It stays false where a stream is unreadable.',
  })
  finished!: boolean;

  @Field(() => [NameCount], {
    nullable: true,
    description:
      'The mentions and ids that it leaves. Null until its work has begun, and after a thousand later erasures.',
  })
  @ListSize(mostSorts)
  left!: readonly Count[] | undefined;

  @Field(() => [NameCount], { ...kept, nullable: true })
  @ListSize(mostSorts)
  kept!: readonly Count[] | undefined;

  @Field(() => [String], unreadable)
  unreadable!: readonly string[];
}

@ObjectType({
  description: 'What an erasure would take the name from. Its texts are for the operator alone.',
})
export class ErasurePreview {
  @Field(() => [NameCount], { description: 'What loses the name without being asked.' })
  @ListSize(mostSorts)
  readonly found: Count[];

  @Field(() => [NameCount], kept)
  @ListSize(mostSorts)
  readonly kept: Count[];

  @Field(() => Int, {
    description: `How many mentions there are beyond the ${mostMentions} that are listed.`,
  })
  readonly unlisted: number;

  @Field(() => [String], unreadable)
  readonly unreadable: readonly string[];

  constructor(private readonly survey: Survey) {
    const { findings } = survey;
    this.found = findings.counts('erased', 'reworded');
    this.kept = findings.counts('namesake');
    this.unlisted = Math.max(0, findings.texts('mention', 'near mention').length - mostMentions);
    this.unreadable = [...survey.unreadable].slice(0, mostStreamsNamed);
  }

  @Field(() => [Mention], {
    description: 'Every other text with the name as whole words, and then the near ones.',
  })
  @ListSize(mostMentions)
  @Needs(needs.operator)
  mentions(): (Text & { near: boolean })[] {
    const texts = this.texts('mention', 'near mention');
    return texts.map((each) => ({ ...each, near: each.verdict === 'near mention' }));
  }

  @Field(() => [NameInText], { description: 'The texts among `found`: their own teams, guilds and links.' })
  @ListSize(mostMentions)
  @Needs(needs.operator)
  own(): Text[] {
    return this.texts('reworded');
  }

  @Field(() => [NameInText], {
    description: 'The names among `kept`. Each goes only when its person is erased.',
  })
  @ListSize(mostMentions)
  @Needs(needs.operator)
  namesakes(): Text[] {
    return this.texts('namesake');
  }

  @Field(() => [NameInText], {
    description:
      'The streams whose id has the name, such as "league:caio-cup". An id is an address, and never changes.',
  })
  @ListSize(mostMentions)
  @Needs(needs.operator)
  ids(): Text[] {
    return this.texts('id');
  }

  /** They may be from the hidden events of a developer's game, which only an export shows. */
  private texts(...verdicts: Verdict[]): Text[] {
    return this.survey.findings.texts(...verdicts).slice(0, mostMentions);
  }
}
