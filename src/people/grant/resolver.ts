import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Caller, Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { connection } from '#api/graphql/paging.ts';
import { ServerInfo } from '#api/graphql/server-info.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import { findPerson, idsOf, knownPerson } from '../person/find.ts';
import { PersonView } from '../person/types.ts';
import { issue, register, toGrant } from './calls.ts';
import { grantPage, knownGrant, makersUnder, storedGrant } from './find.ts';
import { isStaffLink, kindOf, signed, usualCap } from './kind.ts';
import { revoke } from './revoke.ts';
import { grantScreen, openScreen } from './screen.ts';
import {
  Grant,
  GrantArgs,
  GrantConnection,
  GrantPersonArgs,
  GrantRecord,
  GrantRoleArgs,
  GrantsArgs,
  GrantScreenArgs,
  RegisterArgs,
  Registration,
  RevokeArgs,
  Screen,
  ScreenGrant,
} from './types.ts';

async function personWith(caller: Caller, id: string | undefined): Promise<PersonView | undefined> {
  const found = id === undefined ? undefined : await findPerson(caller, id);
  return found && new PersonView(found);
}

async function recordOf(caller: Caller, id: string): Promise<GrantRecord | null> {
  const grant = await storedGrant(caller, id);
  if (!grant) return null;
  const { claims, label, cap } = grant;
  return {
    id,
    kind: kindOf(claims),
    label,
    role: claims.role,
    person: await personWith(caller, claims.person),
    game: claims.game?.toUpperCase(),
    place: claims.place ?? claims.occupant,
    seat: claims.spelling ?? claims.seat,
    readOnly: claims.readOnly ?? claims.role === 'READER',
    page: claims.page,
    cap,
    registered: cap && grant.registered,
    grantedBy: grant.by,
    endsGranted: isStaffLink(claims),
    inForce: caller.permit.inForce(signed(grant)),
    createdAt: new Date(grant.createdAt),
    expiresAt: new Date(grant.expiresAt),
  };
}

@Resolver()
export class GrantResolver {
  @Query(() => GrantConnection, { description: 'The grants in force, newest first. It is for staff alone.' })
  async grants(
    @Args(() => GrantsArgs) args: GrantsArgs,
    @Ctx() { caller }: Context,
  ): Promise<GrantConnection> {
    caller.permit.toList('staff');
    const people = args.person == null ? undefined : idsOf(await knownPerson(caller, args.person));
    const maker = args.grantedBy == null ? undefined : await knownGrant(caller, args.grantedBy, 'grantedBy');
    const makers = maker && (await makersUnder(caller, [maker.id]));
    return connection(grantPage(caller, { ...args, people, makers }, args), ({ id }) => recordOf(caller, id));
  }

  @Query(() => GrantRecord, { description: 'One grant, also after its end. It is for staff alone.' })
  async grantRecord(
    @Arg('grant', () => ID, { description: "A grant's id, or the token itself." }) given: string,
    @Ctx() { caller }: Context,
  ): Promise<GrantRecord | null> {
    caller.permit.toList('staff');
    return recordOf(caller, (await knownGrant(caller, given, 'grant')).id);
  }

  @Query(() => Screen, {
    nullable: true,
    description: "What the code in a screen's address opens. Null where it is unknown, or has ended.",
  })
  @Cost(250_000)
  screen(@Arg('code', () => String) code: string, @Ctx() { caller }: Context): Promise<Screen | null> {
    return openScreen(caller, code);
  }

  @Mutation(() => ScreenGrant, {
    description:
      'Makes a token that only reads, with an address short enough to type on a TV. It is for the operator, the desk, and a token for the whole of that place.',
  })
  grantScreen(
    @Args(() => GrantScreenArgs) args: GrantScreenArgs,
    @Ctx() { caller }: Context,
  ): Promise<ScreenGrant> {
    return grantScreen(caller, args);
  }

  @Mutation(() => Grant, {
    description: 'Makes a token for one lane, match or arena. It is for the operator and the desk.',
  })
  async grant(@Args(() => GrantArgs) args: GrantArgs, @Ctx() { caller }: Context): Promise<Grant> {
    toGrant(caller);
    const scope = await caller.scope(args.game, args.id, args.seat ?? undefined);
    return issue(caller, { game: args.game, ...scope, readOnly: args.readOnly || undefined }, args);
  }

  @Mutation(() => Grant, {
    description:
      "A personal link. It reads that person's own history, also on a private server, and plays as them.",
  })
  async grantPerson(
    @Args(() => GrantPersonArgs) args: GrantPersonArgs,
    @Ctx() { caller }: Context,
  ): Promise<Grant> {
    toGrant(caller);
    await knownPerson(caller, args.person);
    return issue(caller, { person: args.person.toLowerCase() }, args);
  }

  @Mutation(() => Grant, {
    description: 'Makes a token for the desk, a reader or a poster. It takes the operator key.',
  })
  async grantRole(
    @Args(() => GrantRoleArgs) args: GrantRoleArgs,
    @Ctx() { caller }: Context,
  ): Promise<Grant> {
    caller.permit.toOperate();
    const { role, cap } = args;
    if (role === 'INVITATION') return issue(caller, { role }, { ...args, cap: cap ?? usualCap });
    if (cap == null) return issue(caller, { role }, args);
    throw new Refused(new Refusal('BAD_USER_INPUT', 'Only an INVITATION has a cap.', { field: 'cap' }));
  }

  @Mutation(() => Registration, {
    description: 'With an INVITATION token, makes a person and gives their personal link.',
  })
  async register(
    @Args(() => RegisterArgs) { name, requestId }: RegisterArgs,
    @Ctx() { caller }: Context,
  ): Promise<Registration> {
    const { person, grant } = await register(caller, name, requestId);
    return { person: new PersonView(person), grant };
  }

  @Mutation(() => Boolean, {
    description:
      "Ends a token on every node within two seconds, on open sockets too. A staff link takes those that it made with it. False where all had ended already, and NOT_FOUND where there never was such a grant. Only the operator key ends a role's token.",
  })
  revoke(@Args(() => RevokeArgs) args: RevokeArgs, @Ctx() { caller }: Context): Promise<boolean> {
    return revoke(caller, args);
  }
}

@Resolver(() => ServerInfo)
export class CallerResolver {
  @FieldResolver(() => PersonView, { nullable: true, description: 'Whose personal link the caller holds.' })
  person(@Ctx() { caller }: Context): Promise<PersonView | undefined> {
    return personWith(caller, caller.permit.person);
  }

  @FieldResolver(() => GrantRecord, {
    nullable: true,
    description: 'What the token of this call was given for.',
  })
  async grant(@Ctx() { caller }: Context): Promise<GrantRecord | null> {
    const [grant] = caller.permit.grants;
    return grant ? recordOf(caller, grant.id) : null;
  }
}
