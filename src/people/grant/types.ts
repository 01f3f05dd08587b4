import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { type Role } from '#api/access/grant.ts';
import { enumOf } from '#api/graphql/enums.ts';
import { connectionOf, PageArgs } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { PersonView } from '../person/types.ts';
import { grantKinds } from './kind.ts';

const GrantRole = enumOf<Role>('GrantRole', undefined, {
  DESK: 'Runs games and people, and hands out links for them. It cannot grant a role or erase.',
  READER: 'Reads all that the operator can, and writes nothing.',
  INVITATION: 'Can only register.',
});

const GrantKind = enumOf(
  'GrantKind',
  'Whether a grant is for one game or screen, for a person, for a role, or for entering an arena.',
  grantKinds,
);

@ObjectType({ simpleResolvers: true })
export class Grant {
  @Field(() => ID, { description: 'For revoke.' })
  id!: string;

  @Field(() => String, { description: 'Send it as "Authorization: Bearer <token>".' })
  token!: string;

  @Field(() => DateTime)
  expiresAt!: Date;
}

@ObjectType({ simpleResolvers: true })
export class ScreenGrant extends Grant {
  @Field(() => String, {
    description: 'Such as /tv/k7m2x9q4pw. It opens the page with the token, so it is a secret too.',
  })
  path!: string;
}

@ObjectType('ScreenLink', { simpleResolvers: true })
export class Screen {
  @Field(() => String)
  page!: string;

  @Field(() => String)
  token!: string;
}

@ObjectType({ simpleResolvers: true })
export class Registration {
  @Field(() => PersonView)
  person!: PersonView;

  @Field(() => Grant)
  grant!: Grant;
}

@ObjectType({ simpleResolvers: true, description: "What a game's token is for now, by name." })
export class GrantPurpose {
  @Field(() => Boolean, {
    description:
      'Its party has been cleared, or its place or seat deleted. The token then opens nothing, unless that is taken back.',
  })
  gone!: boolean;

  @Field(() => Boolean, { description: 'It is for a party, and not for the lane that the party is on.' })
  party!: boolean;

  @Field(() => String, {
    nullable: true,
    description: "The name of a league or a tournament, a match's players, or the id of a lane or an arena.",
  })
  place!: string | undefined;

  @Field(() => String, { nullable: true, description: 'The name of a team, an entrant or a player.' })
  seat!: string | undefined;
}

@ObjectType({
  description: 'What a token was given for. The token itself is never stored.',
})
export class GrantRecord {
  @Field(() => ID)
  id!: string;

  @Field(() => GrantKind)
  kind!: string;

  @Field(() => String, { nullable: true })
  label!: string | undefined;

  @Field(() => GrantRole, { nullable: true })
  role!: Role | undefined;

  @Field(() => PersonView, { nullable: true })
  person!: PersonView | undefined;

  @Field(() => String, {
    nullable: true,
    description: 'As a value of Game, though this process may not serve it.',
  })
  game!: string | undefined;

  @Field(() => ID, {
    nullable: true,
    description: 'The lane, scoreboard, league, match, tournament or arena.',
  })
  place!: string | undefined;

  @Field(() => String, { nullable: true })
  seat!: string | undefined;

  @Field(() => Boolean)
  readOnly!: boolean;

  @Field(() => String, { nullable: true, description: "The page that a screen's grant opens." })
  page!: string | undefined;

  @Field(() => Int, {
    nullable: true,
    description: 'How many may register with an invitation, or enter with an entry token.',
  })
  cap!: number | undefined;

  @Field(() => Int, { nullable: true, description: 'How many have.' })
  registered!: number | undefined;

  @Field(() => ID, {
    nullable: true,
    description: 'The grant whose holder made it. Null for the key.',
  })
  grantedBy!: string | undefined;

  @Field(() => Boolean, {
    description:
      "True for a staff link: the desk's, or one for a whole place. Revoking it ends the grants that it made.",
  })
  endsGranted!: boolean;

  @Field(() => Boolean, {
    description: "True for a secretary's or an organiser's link, which can grant links for its place.",
  })
  delegates!: boolean;

  @Field(() => Boolean, { description: 'It was made with `share`, and so can be shown again.' })
  shared!: boolean;

  @Field(() => Boolean, { description: 'False once it has expired or been revoked.' })
  inForce!: boolean;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime)
  expiresAt!: Date;
}

export const GrantEnd = enumOf('GrantEnd', 'Why a grant is no longer in force.', ['EXPIRED', 'REVOKED']);

export const GrantConnection = connectionOf('GrantConnection', () => GrantRecord);

@ArgsType()
export class GrantsArgs extends PageArgs {
  @Field(() => GrantKind, { nullable: true })
  kind?: string | null;

  @Field(() => ID, { nullable: true, description: "Only this person's links." })
  person?: string | null;

  @Field(() => ID, {
    nullable: true,
    description: 'Only those that this grant made or was shown, and those that they made.',
  })
  grantedBy?: string | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Also staff links that have ended, while a grant that they made is in force.',
  })
  withEnded!: boolean;
}
