import { Ctx, Field, ObjectType, Query, Resolver, Subscription } from 'type-graphql';
import { needs, Needs } from '../access/needs.ts';
import type { Context } from '../caller.ts';
import type { Source } from '../live/source.ts';
import { enumOf } from './enums.ts';
import { GameName } from './game-enum.ts';
import { live } from './live.ts';
import { DateTime } from './scalars.ts';

const Role = enumOf('Role', undefined, ['OPERATOR', 'TOKEN', 'NOBODY']);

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
  @Needs(needs.secretIfPrivate)
  server(@Ctx() { caller }: Context): ServerInfo {
    const { lack, grants } = caller.permit;
    const [grant] = grants;
    return {
      ...this.facts,
      timeZone: caller.node.timeZone,
      open: caller.permit.terms.open,
      caller: lack ? 'NOBODY' : grant ? 'TOKEN' : 'OPERATOR',
      reason: lack,
    };
  }

  @Query(() => DateTime, { description: "The server's game time, against which to draw a running clock." })
  @Needs(needs.visitor)
  now(@Ctx() { caller }: Context): Date {
    return new Date(caller.node.now());
  }

  @Subscription(() => Boolean, {
    description:
      "True at once. It ends as UNAUTHENTICATED, with the reason, when the caller's token expires or is revoked.",
    subscribe: live(() => once),
  })
  @Needs(needs.secret)
  signedIn(): boolean {
    return true;
  }
}
