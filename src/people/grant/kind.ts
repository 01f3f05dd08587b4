import { z } from 'zod';
import { isForWholePlace, roles, type Grant } from '#api/access/grant.ts';
import { derivedId, isUuid } from '#api/derived-id.ts';
import { newestUuidFirst, timeKey } from '#database/row-pages.ts';
import { defineTable } from '#database/table.ts';
import { checkOf, command, type CommandIn } from '#contract/commands.ts';
import { seatIn } from '#contract/erasure.ts';
import type { EventOf, Step, StreamKind } from '#contract/kind.ts';
import { name, oneOf, optional, wholeNumber } from '#contract/fields.ts';
import { storedFlag, storedId, storedNumber, storedText, storedTime } from '#contract/stored.ts';
import { refuse } from '../refusals.ts';

export const usualCap = 200;
export const longestPage = 200;
const longestSeconds = 10 * 366 * 24 * 3600;

/** What a token says, but for its id and its times. */
const claims = z.object({
  game: storedId.optional(),
  place: storedId.optional(),
  edition: storedNumber(1).optional(),
  occupant: storedId.optional(),
  seat: storedText.optional(),
  sitter: storedId.optional(),
  spelling: storedText.optional(),
  readOnly: storedFlag,
  entry: storedFlag,
  person: storedId.optional(),
  role: z.enum(roles).optional(),
  page: storedText.optional(),
});

export type Claims = z.output<typeof claims>;

/** `signer` is the mark of the operator key, and `by` the grant that made this one, where the key did not. */
const origin = { signer: storedId, by: storedId.optional() };

/** A grant that is `shared` can be shown again. With the key, a screen's `codeSeed` gives its code. */
const sharing = { shared: storedFlag, codeSeed: storedText.optional() };

/** These are stored for good. A field may be added, if it is optional, and none may change. */
const events = {
  Granted: z.object({
    claims,
    expiresAt: storedTime,
    label: storedText.optional(),
    cap: storedNumber(1).optional(),
    ...origin,
    ...sharing,
  }),
  Shown: z.object({ to: storedId }),
  Registered: z.object({ person: storedId }),
  Admitted: z.unknown(),
};

type Event = EventOf<typeof events>;

const seconds = wholeNumber(1, longestSeconds);

export const lifetime = (usualSeconds = 12 * 3600) =>
  seconds.prefault(usualSeconds).describe('Up to ten years.');
export const label = optional(name).describe('What the list of grants calls it, in up to 60 characters.');
export const cap = optional(wholeNumber(1, 100_000));

export const share = optional(oneOf('LinkSharing', ['AGAIN', 'ANEW'] as const)).describe(
  'Makes a link that can be shown again. AGAIN gives the newest such link for the same thing, where one is in force that the caller may have, whatever its label and expiry. ANEW always makes a new one.',
);

const commands = {
  grant: command({
    input: {
      claims,
      expiresInSeconds: seconds,
      notAfter: storedTime.optional(),
      label,
      cap,
      ...origin,
      ...sharing,
    },
    needs: 'desk',
    identity: (given) => ({ ...given, by: undefined, claims: { ...given.claims, spelling: undefined } }),
  }),
};

type Command =
  | CommandIn<typeof commands>
  | { readonly type: 'register'; readonly person: string }
  | { readonly type: 'show'; readonly to: string }
  | { readonly type: 'admit' };

export interface StoredGrant extends Omit<Extract<Event, { type: 'Granted' }>, 'type'> {
  readonly id: string;
  readonly createdAt: number;
  /** How many have used an invitation or an entry token. */
  readonly registered: number;
  /** The desk's links that were shown its token, besides the one that made it. */
  readonly shownTo?: readonly string[];
}

interface State {
  readonly id: string;
  readonly grant: StoredGrant | null;
}

export const grantKinds = ['GAME', 'PERSON', 'ROLE', 'ENTRY'] as const;

export const kindOf = ({ role, person, entry }: Claims) =>
  role ? 'ROLE' : person ? 'PERSON' : entry ? 'ENTRY' : 'GAME';

/** The same for the same grant, so that a repeated call gives the same token. */
export const signed = ({ id, claims: said, createdAt, expiresAt }: StoredGrant): Grant => ({
  id,
  ...said,
  at: createdAt,
  expiresAt,
});

/** Whether what it makes is its holder's doing. The links that a poster or an entry token gives are their takers' own. */
export const isStaffLink = (said: Claims) => said.role === 'DESK' || isForWholePlace(said);

/** Finds the shared grants for one thing. A bowler's name and a page can be erased, so they are left out. */
export const shareKey = ({ game, place, occupant, person, seat, sitter, spelling }: Claims) =>
  JSON.stringify([game, place, occupant, person, sitter ?? (spelling === undefined ? seat : undefined)]);

export const shownKind = 'SHOWN';

/** The grant that a row of any kind stands for. */
export const grantOfRow = ({ sortKey }: { sortKey: string }) => sortKey.slice(sortKey.indexOf(' ') + 1);

export const grantTable = defineTable('Grant', {
  indexes: {
    byKind: { key: { kind: 1, sortKey: 1 } },
    byPerson: { key: { person: 1, sortKey: 1 } },
    byMaker: { key: { by: 1, sortKey: 1 } },
    byShare: { key: { shares: 1, sortKey: 1 } },
    expiry: { key: { keptUntil: 1 }, expireAfterSeconds: 0 },
  },
  order: newestUuidFirst,
  rows({ id, event, after: { grant } }: Step<State, Event>) {
    if (!grant || (event.type !== 'Granted' && event.type !== 'Shown')) return [];
    const { claims: said, signer, by, shared, createdAt, expiresAt } = grant;
    const sortKey = timeKey(createdAt, id);
    const grants = isStaffLink(said) || said.entry === true;
    const times = {
      expiresAt: new Date(expiresAt),
      keptUntil: new Date(expiresAt + (grants ? 1000 * longestSeconds : 0)),
    };
    const row = { sortKey, person: said.person, signer, grants, ...times };
    if (event.type === 'Shown')
      return [{ ...row, id: derivedId(id, event.to), kind: shownKind, by: event.to }];
    return [{ ...row, id, kind: kindOf(said), by, shares: shared && shareKey(said) }];
  },
});

/** What a token was given for. The token itself is never stored, and revoking it is a notice. */
export const grantKind: StreamKind<State, Command, Event> = {
  name: 'grant',
  snapshotFormat: 1,
  events,
  streamId: (id) => (isUuid(id) ? id : refuse.notAGrantId()),
  initial: (id) => ({ id, grant: null }),
  commands,
  check: checkOf(commands),
  decide({ id, grant }, given, { at }) {
    const { registered = 0, cap: limit = 0 } = grant ?? {};
    if (given.type === 'register') {
      if (!grant) return refuse.noRecord('invitation');
      return registered < limit ? { type: 'Registered', person: given.person } : refuse.invitationFull(limit);
    }
    if (given.type === 'admit') {
      if (!grant) return refuse.noRecord('entry token');
      return registered < limit ? { type: 'Admitted' } : refuse.entryFull(limit);
    }
    if (given.type === 'show')
      return given.to === grant?.by || grant?.shownTo?.includes(given.to)
        ? null
        : { type: 'Shown', to: given.to };
    if (grant) return refuse.grantExists(id);
    const { type, expiresInSeconds, notAfter = Infinity, ...fields } = given;
    return { type: 'Granted', ...fields, expiresAt: Math.min(at + 1000 * expiresInSeconds, notAfter) };
  },
  evolve({ id, grant }, event, { at }) {
    if (event.type === 'Shown')
      return { id, grant: grant && { ...grant, shownTo: [...(grant.shownTo ?? []), event.to] } };
    if (event.type !== 'Granted')
      return { id, grant: grant && { ...grant, registered: grant.registered + 1 } };
    const { type, ...fields } = event;
    return { id, grant: { ...fields, id, createdAt: at, registered: 0 } };
  },
  erase(event, eraser, id) {
    if (event.type !== 'Granted') return event;
    const { place, occupant, seat, spelling, person, page } = event.claims;
    const holder = seat === undefined ? id : seatIn(occupant ?? place ?? '', seat);
    const bearer = { what: 'link', holder, person };
    // Only a bowler's seat is a name, and it alone has a spelling.
    const erased = spelling && eraser.group(spelling, bearer, 0);
    const named = erased && erased !== spelling ? { seat: erased, spelling: erased } : {};
    return {
      ...event,
      label: event.label && eraser.text(event.label, bearer),
      claims: { ...event.claims, ...named, page: page && eraser.text(page, bearer, longestPage) },
    };
  },
  publish: ({ type }) => ({ type, data: {} }),
  tables: [grantTable],
};
