import { Ctx, Field, ID, ObjectType, Query, registerEnumType, Resolver, Subscription } from 'type-graphql';
import { roles } from '../access/grant.ts';
import type { Context } from '../caller.ts';
import type { Source } from '../live/source.ts';
import { GameName } from './game-enum.ts';
import { live } from './live.ts';

const Role = { OPERATOR: 'operator', TOKEN: 'token', NOBODY: 'nobody' };
registerEnumType(Role, { name: 'Role' });

export const GrantRole = Object.fromEntries(roles.map((role) => [role, role]));
registerEnumType(GrantRole, {
  name: 'GrantRole',
  valuesConfig: {
    DESK: {
      description: 'Runs games and people, and hands out links for them. It cannot grant a role or erase.',
    },
    READER: { description: 'Reads all that the operator can, and writes nothing.' },
    INVITATION: { description: 'Can only register.' },
  },
});

@ObjectType({ simpleResolvers: true })
export class ServerInfo {
  @Field(() => [GameName], { description: 'The games that this server serves.' })
  games!: string[];

  @Field(() => String, {
    nullable: true,
    description: 'The address for links to other devices. Where it is null, use your own.',
  })
  publicUrl!: string | undefined;

  @Field(() => String, {
    description: "The venue's time zone, such as America/Sao_Paulo. Every day is a day there.",
  })
  timeZone!: string;

  @Field(() => Boolean, {
    description: 'True when there is no operator key, so that anyone may do anything.',
  })
  open!: boolean;

  @Field(() => Boolean, { description: 'True when reads need the key or a token too.' })
  privateReads!: boolean;

  @Field(() => Boolean, {
    description: 'True when past games, statistics and people need the key or a token.',
  })
  privateHistory!: boolean;

  @Field(() => Role, {
    description: 'What the secret that came with this call is. On an open server everyone is the operator.',
  })
  caller!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Why the caller is NOBODY: "missing", "wrong", "expired" or "revoked".',
  })
  reason!: string | undefined;

  @Field(() => GrantRole, { nullable: true, description: 'The role that the token of this call has.' })
  role!: string | undefined;

  @Field(() => ID, {
    nullable: true,
    description: 'The lane, scoreboard, match or arena that the token of this call is for.',
  })
  tokenFor!: string | undefined;

  @Field(() => String, {
    nullable: true,
    description: "The bowler, side or character that the caller's token is for.",
  })
  seat!: string | undefined;

  @Field(() => Boolean, { description: 'True when the token of this call only reads.' })
  readOnly!: boolean;

  @Field(() => Boolean, { description: 'True when the token of this call may enter what it is for.' })
  entry!: boolean;
}

const once: Source<true> = {
  open: () => undefined,
  refresh: () => Promise.resolve(),
  next: (cursor) => (cursor === undefined ? { values: [true], cursor: 1, key: '' } : undefined),
  close: () => undefined,
};

@Resolver()
export class ServerResolver {
  constructor(
    private readonly facts: Pick<ServerInfo, 'games' | 'publicUrl' | 'privateReads' | 'privateHistory'>,
  ) {}

  @Query(() => ServerInfo, {
    description: 'The settings that a client needs to know, and who the caller is.',
  })
  server(@Ctx() { caller }: Context): ServerInfo {
    caller.permit.toKnock();
    const { lack, grants } = caller.permit;
    const [grant] = grants;
    return {
      ...this.facts,
      timeZone: caller.timeZone,
      open: caller.onOpenServer,
      caller: lack ? Role.NOBODY : grant ? Role.TOKEN : Role.OPERATOR,
      reason: lack,
      role: grant?.role,
      tokenFor: grant?.place ?? grant?.occupant,
      seat: grant?.spelling ?? grant?.seat,
      readOnly: grant?.readOnly ?? grant?.role === 'READER',
      entry: grant?.entry ?? false,
    };
  }

  @Subscription(() => Boolean, {
    description:
      "True at once. It ends as UNAUTHENTICATED, with the reason, when the caller's token expires or is revoked.",
    subscribe: live((_args: unknown, caller) => (caller.permit.toHold(), once)),
  })
  signedIn(): boolean {
    return true;
  }
}
