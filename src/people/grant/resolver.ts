import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { isForWholePlace } from '#api/access/grant.ts';
import { needs, Needs } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { connection } from '#api/graphql/paging.ts';
import { ServerInfo } from '#api/graphql/server-info.ts';
import { unlessRefused } from '#contract/refusal.ts';
import { idsOf, knownPerson } from '../person/find.ts';
import { PersonView, personWith } from '../person/types.ts';
import { checkOwn, ownMakers } from './authority.ts';
import { grantPage, knownGrant, makersUnder, storedGrant } from './find.ts';
import { isStaffLink, kindOf, signed } from './kind.ts';
import { purposeOf } from './purpose.ts';
import { endOfScreen, openScreen } from './screen.ts';
import { GrantConnection, GrantEnd, GrantPurpose, GrantRecord, GrantsArgs, Screen } from './types.ts';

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
    delegates:
      isForWholePlace(claims) && Boolean(caller.node.kinds.get(claims.game ?? '')?.policy?.delegates),
    shared: grant.shared === true,
    endsGranted: isStaffLink(claims),
    inForce: caller.permit.inForce(signed(grant)),
    createdAt: new Date(grant.createdAt),
    expiresAt: new Date(grant.expiresAt),
  };
}

@Resolver()
export class GrantResolver {
  @Query(() => GrantConnection, {
    description:
      'The grants in force, newest first. Staff see all, and a token for a whole place those that it made.',
  })
  @Needs(needs.staffOrPlaceHolder)
  async grants(@Args(() => GrantsArgs) args: GrantsArgs, @Ctx() { caller }: Context) {
    if (args.person != null) needs.staff(caller.permit);
    const people = args.person == null ? undefined : idsOf(await knownPerson(caller, args.person));
    const maker = args.grantedBy == null ? undefined : await knownGrant(caller, args.grantedBy, 'grantedBy');
    if (maker && maker.id !== caller.permit.grants[0]?.id) await checkOwn(caller, maker);
    const makers = maker ? await makersUnder(caller, [maker.id]) : await ownMakers(caller);
    return connection(grantPage(caller, { ...args, people, makers }, args), ({ id }) => recordOf(caller, id));
  }

  @Query(() => GrantRecord, { description: 'One grant, also after its end. It is for staff alone.' })
  @Needs(needs.staff)
  async grantRecord(
    @Arg('grant', () => ID, { description: "A grant's id, or the token itself." }) given: string,
    @Ctx() { caller }: Context,
  ): Promise<GrantRecord | null> {
    return recordOf(caller, (await knownGrant(caller, given, 'grant')).id);
  }

  @Query(() => Screen, {
    nullable: true,
    description: "What the code in a screen's address opens. Null where it is unknown, or has ended.",
  })
  @Cost(250_000)
  @Needs(needs.nothing)
  screenByCode(@Arg('code', () => String) code: string, @Ctx() { caller }: Context): Promise<Screen | null> {
    return openScreen(caller, code);
  }

  @Query(() => GrantEnd, {
    nullable: true,
    description: "Why a screen's code no longer opens. Null where it does, or is unknown.",
  })
  @Cost(250_000)
  @Needs(needs.nothing)
  screenEnd(@Arg('code', () => String) code: string, @Ctx() { caller }: Context) {
    return endOfScreen(caller, code);
  }
}

@Resolver(() => GrantRecord)
export class GrantRecordResolver {
  @FieldResolver(() => GrantPurpose, {
    nullable: true,
    description: 'Null for a grant of no place, and where the place cannot be read.',
  })
  @Cost(500)
  async purpose(
    @Root() { id }: GrantRecord,
    @Ctx() { caller }: Context,
  ): Promise<Readonly<GrantPurpose> | undefined> {
    const grant = await storedGrant(caller, id);
    // One stream that has stopped must not hide the list in which its links are revoked.
    return grant ? unlessRefused(() => purposeOf(caller, grant), 'UNAVAILABLE') : undefined;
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
