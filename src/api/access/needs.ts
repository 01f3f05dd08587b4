import { Extensions } from 'type-graphql';
import type { CommandSpec } from '#contract/commands.ts';
import { Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { isForWholePlace, isOwnSeat } from './grant.ts';
import type { Permit } from './permit.ts';

/** What a field or a route asks of its caller, before it looks at anything. It throws `Refused`. */
export type Need<Args = unknown, Root = unknown> = {
  check(permit: Permit, args: Args, root: Root): void;
}['check'];

/** Declares a field's need. Every query and subscription has one, or the server does not start. */
export const Needs = <Args, Root>(need: Need<Args, Root>) => Extensions({ needs: need });

/** What a list shows: games in play, or past games too. */
export type Reach = 'live' | 'history';

const refuse = (reason: Parameters<typeof shared.forbidden>[0]) => new Refused(shared.forbidden(reason));

export const isPublic = ({ terms }: Permit, reach: Reach) =>
  !terms.privateReads && (reach === 'live' || !terms.privateHistory);

/** For what checks a secret of its own. */
function nothing(): void {
  // Anyone may call.
}

/** For what a caller may know of the server and of their own token. */
function secretIfPrivate(permit: Permit): void {
  if (permit.terms.privateReads) permit.rely();
}

/** For what gives nothing away by itself. Each stream that it reads has a guard of its own. */
function visitor(permit: Permit): void {
  secretIfPrivate(permit);
  if (permit.terms.privateReads && permit.grants[0]?.role === 'INVITATION') throw refuse('invitation');
}

/** To read: the operator, the desk or a reader. */
function staff(permit: Permit): void {
  permit.rely();
  if (!permit.readsAll) throw refuse('operator');
}

const list = (reach: Reach) => (permit: Permit) => (isPublic(permit, reach) ? undefined : staff(permit));

/** For a list that a club's members share, which a personal link reads on a private server too. */
const clubList = (reach: Reach) => (permit: Permit) => (permit.person ? permit.rely() : list(reach)(permit));

/** One person's past. */
function historyOf(permit: Permit, person: string): void {
  if (isPublic(permit, 'history')) return;
  if (!permit.person) staff(permit);
  permit.rely();
  if (!permit.readsAll && !permit.isCaller(person)) throw refuse('person');
}

/** Also lets in the token of a screen with this page, which shows a list and is of no one place. */
const screenOr = (page: string, otherwise: (permit: Permit) => void) => (permit: Permit) => {
  const [grant] = permit.grants;
  if (grant?.game === undefined && grant?.page?.split('?')[0] === page) permit.rely();
  else otherwise(permit);
};

/** Any secret that may write something. It comes before any look at the input, so a stranger learns nothing. */
function writerOrSitter(permit: Permit): void {
  const { readOnly, role } = permit.toWrite() ?? {};
  if (role === 'INVITATION') throw refuse('invitation');
  if ((readOnly && !permit.person) || role === 'READER') throw refuse('read-only');
}

/** Any stranger may get a token by sitting down at a table, so that one counts only in its game. */
function writer(permit: Permit): void {
  writerOrSitter(permit);
  if (permit.grants.some(isOwnSeat) && !permit.person) throw refuse('place');
}

function desk(permit: Permit): void {
  writer(permit);
  if (!permit.runs) throw refuse('operator');
}

function operator(permit: Permit): void {
  writer(permit);
  if (permit.grants.length > 0) throw refuse('key');
}

/** The desk, on a server that has tokens to give. */
function granter(permit: Permit): void {
  desk(permit);
  if (permit.terms.open) throw refuse('open');
}

const holdsPlace = ({ grants: [grant] }: Permit) => grant !== undefined && isForWholePlace(grant);

/** A granter, or a token for the whole of some place. `wholeGuard` judges which places it holds. */
const placeHolder = (permit: Permit) => (holdsPlace(permit) ? writer(permit) : granter(permit));

const staffOrPlaceHolder = (permit: Permit) => (holdsPlace(permit) ? permit.rely() : staff(permit));

function invitation(permit: Permit): void {
  if (permit.terms.open) throw refuse('open');
  if (permit.toWrite()?.role !== 'INVITATION') throw refuse('uninvited');
}

/** An entry token for this place, or the desk. */
function entry(permit: Permit, kind: string, id: string): void {
  const grant = permit.toWrite();
  if (permit.runs) return;
  if (!grant?.entry) throw refuse('no-entry');
  if (grant.game !== kind || grant.place !== id) throw refuse('place');
}

/** As much of a command's rank as can be judged without its stream. The stream's guard judges the rest. */
const command = (spec: CommandSpec) => (permit: Permit, args: object) => {
  (spec.needs === 'operator' ? operator : spec.needs === 'desk' ? desk : writer)(permit);
  for (const person of spec.names?.(args) ?? [])
    if (person != null && !permit.runs && !permit.isCaller(person.toLowerCase())) throw refuse('naming');
};

export const needs = {
  nothing,
  secretIfPrivate,
  visitor,
  secret: (permit: Permit) => permit.rely(),
  staff,
  list,
  clubList,
  historyOf,
  /** For a field of a person. */
  ownHistory: (permit: Permit, _args: unknown, { id }: { id: string }) => historyOf(permit, id),
  screenOr,
  writer,
  writerOrSitter,
  desk,
  operator,
  granter,
  placeHolder,
  staffOrPlaceHolder,
  invitation,
  entry,
  command,
};
