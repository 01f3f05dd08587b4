import type { StreamKind, Typed } from '#contract/kind.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import type { Grant } from './grant.ts';
import { needs } from './needs.ts';
import type { Permit } from './permit.ts';
import type { Policy } from './policy.ts';

/** A condition that only a stream's state can settle. */
export type Guard = (state: unknown) => Refusal | undefined;

/** One stream, as access is judged for it. */
export interface Place {
  readonly kind: StreamKind;
  readonly id: string;
  readonly policy: Policy;
}

/** Judges a checked command by its rank. Throws `Refused` where no state could allow it. */
export function commandGuard(permit: Permit, place: Place, command: Typed): Guard | undefined {
  const { kind, policy } = place;
  const rank = kind.commands?.[command.type]?.needs ?? 'operator';
  if (rank === 'operator') needs.operator(permit);
  const [grant] = permit.grants;
  if (!grant || permit.runs) return undefined;
  if (typeof rank === 'object' && 'people' in rank) {
    if (permit.person && rank.people(command).some(permit.isCaller)) return undefined;
  } else if (rank !== 'desk') {
    const bySeat = typeof rank === 'object';
    const acts = (seat: string, state: unknown) => bySeat && rank.seat(command, state, seat) === seat;
    const barred = grant.readOnly ? 'read-only' : grant.seat !== undefined && !bySeat ? 'seat' : undefined;
    const plays = (state: unknown) => seatsOf(permit, policy, state).some((each) => acts(each, state));
    const allowed = either(permit, within(permit, grant, place, barred, acts), bySeat ? plays : undefined);
    return (state) =>
      allowed?.(state) ?? policy.reserved?.(command, state, { scope: grant, isCaller: permit.isCaller });
  }
  throw new Refused(shared.forbidden('operator'));
}

/** Judges whether the caller holds all of a place, in the same way. */
export function wholeGuard(permit: Permit, place: Place): Guard | undefined {
  needs.placeHolder(permit);
  const [grant] = permit.grants;
  if (!grant || permit.runs) return undefined;
  return either(
    permit,
    within(permit, grant, place, undefined, () => false),
    undefined,
  );
}

/** Judges a read of a stream, in the same way. */
export function readGuard(permit: Permit, place: Place): Guard | undefined {
  const { privateReads, privateHistory, now } = permit.terms;
  const { policy } = place;
  if (!privateReads && !(privateHistory && policy.isPast)) return undefined;
  needs.visitor(permit);
  if (permit.readsAll) return undefined;
  const [grant] = permit.grants;
  const own = grant ? within(permit, grant, place) : shared.unauthenticated(permit.lack ?? 'missing');
  const plays = (state: unknown) => seatsOf(permit, policy, state).length > 0;
  if (privateReads) return either(permit, own, plays);
  const guard = own instanceof Refusal ? () => own : own;
  return (state) => (policy.isPast?.(state, now()) && !plays(state) ? guard?.(state) : undefined);
}

/** The same for all callers to whom `readGuard` gives the same guard. */
export function audienceOf({ grants, lack, person }: Permit, { policy }: Place): string {
  const { id, game = '', place = '', occupant = '', seat } = grants[0] ?? {};
  const ageCounts = seat !== undefined || policy.deletions !== undefined || policy.inherited !== undefined;
  return [lack, game, place, occupant, ageCounts && id, person].join(' ');
}

/** Gives the version up to which a stream's events are kept from this caller, unless they see all. */
export function hiddenEvents(permit: Permit, { kind, id, policy }: Place) {
  if (permit.readsAll) return undefined;
  if (policy.deletions)
    return (state: unknown) => {
      const { deleted, former } = policy.deletions?.(state) ?? {};
      return (deleted ?? former)?.version ?? 0;
    };
  const [grant] = permit.grants;
  const whole = grant?.game === kind.name && grant.place === id && grant.seat === undefined && !grant.entry;
  if (whole) return undefined;
  return (
    policy.privateUpTo?.bind(policy) ??
    (permit.terms.privateHistory ? policy.pastUpTo?.bind(policy) : undefined)
  );
}

const seatsOf = (permit: Permit, policy: Policy, state: unknown) =>
  permit.person ? (policy.seatsOf?.(permit.isCaller, state) ?? []) : [];

/** What a token's scope allows in a place: a refusal where the state cannot change it. */
function within(
  permit: Permit,
  grant: Grant,
  { kind, id, policy }: Place,
  barred?: 'read-only' | 'seat',
  acts?: (seat: string, state: unknown) => boolean,
): Guard | Refusal | undefined {
  const { game, place, occupant, person, seat, sitter } = grant;
  if (person) return shared.forbidden('person');
  const madeAt = permit.terms.standing.madeAt(grant) ?? 0;
  const seated = (own: string | undefined, state: unknown) =>
    own !== undefined && acts?.(own, state) === false ? shared.forbidden('seat') : undefined;
  if (game === kind.name && sitter !== undefined)
    return (state) => {
      const own = policy.seatOfSitter?.(state, sitter);
      if (own === undefined) return place === id ? shared.unauthenticated('left') : shared.forbidden('place');
      return barred ? shared.forbidden(barred) : seated(own, state);
    };
  if (game !== kind.name || (occupant === undefined && place !== id)) {
    if (game === undefined || !policy.inherited) return shared.forbidden('place');
    return (state) => {
      const here = policy.inherited?.({ ...grant, game, madeAt }, state);
      if (!here) return shared.forbidden('place');
      return barred ? shared.forbidden(barred) : seated(here.seat, state);
    };
  }
  if (barred) return shared.forbidden(barred);
  if (occupant === undefined && (policy.deletions || (seat !== undefined && policy.seatsSince)))
    return (state) => outdated(policy, state, id, seat, madeAt) ?? seated(seat, state);
  if (occupant === undefined && !acts) return undefined;
  return (state) =>
    occupant !== undefined && policy.occupant?.(state) !== occupant
      ? shared.forbidden('occupant')
      : seated(seat, state);
}

/** Refuses a token that was made for an earlier user of its place or its seat. */
export function outdated(
  policy: Policy,
  state: unknown,
  id: string,
  seat: string | undefined,
  madeAt: number,
) {
  const ofPlace = policy.deletions?.(state).former?.at ?? 0;
  const ofSeat = seat === undefined ? 0 : (policy.seatsSince?.(state, seat, id) ?? 0);
  if (madeAt >= Math.max(ofPlace, ofSeat)) return undefined;
  return shared.forbidden(policy.deletions ? 'deleted' : 'earlier-party');
}

/** Allows what the token's scope does, and what the caller's person may do besides. */
function either(
  permit: Permit,
  scoped: Guard | Refusal | undefined,
  asPerson: ((state: unknown) => boolean) | undefined,
): Guard | undefined {
  if (scoped && permit.person && asPerson)
    return (state) => (asPerson(state) ? undefined : scoped instanceof Refusal ? scoped : scoped(state));
  if (scoped instanceof Refusal) throw new Refused(scoped);
  return scoped;
}
