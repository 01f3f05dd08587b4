import type { Limits } from './fields.ts';
import {
  barred,
  overLimit,
  refusal,
  type Known,
  type RefusalTable,
  type staleVersion,
  type wouldOverwrite,
} from './refusal.ts';
import type { RowsOf } from './wording.ts';

const lacks = {
  missing: 'This needs the operator key or a token, sent as "Authorization: Bearer <secret>".',
  wrong: 'The key or token is not valid on this server.',
  expired: 'The token has expired. Ask the operator for a new one.',
  revoked: 'The token has been revoked. Ask the operator for a new one.',
  left: "The token's sitter has left the table. Join again for a new one.",
};

const bars = {
  operator: "Only the operator key or the desk's token may do this.",
  key: 'Only the operator key may do this.',
  place: 'The token is for another lane, league, match, tournament, arena or game.',
  occupant: "The token's game is not on this lane.",
  'earlier-party': 'The token was for a bowler of an earlier party. Ask the desk for a new one.',
  deleted: 'The token was for something that has since been deleted or removed.',
  'read-only': 'The token only reads.',
  seat: 'The token is for one seat, which may not do this.',
  person: 'A personal link plays only as its own person, and reads only their games.',
  naming: 'Only the operator, the desk and the person themself may name a person.',
  'no-member': 'This takes a personal link. The operator and the desk name the person for whom they act.',
  members: 'This is for staff, and for the holder of a personal link.',
  invitation: 'An invitation can only register, and sit down at a table.',
  uninvited: 'Registering takes an invitation. The desk makes people with createPerson.',
  'uninvited-sitter': 'Sitting down at this game takes an invitation or a personal link.',
  'no-entry': 'Entering takes an entry token, which grantEntry gives.',
  open: 'This server is open, so it needs no tokens. Set PLACAR_API_KEY to grant them.',
};

/** The refusals that are no one module's. */
export const shared = {
  unauthenticated: (reason: keyof typeof lacks) => refusal('UNAUTHENTICATED', reason).saying(lacks[reason]),
  forbidden: (reason: keyof typeof bars) => barred(reason).saying(bars[reason]),
  bodyTooLarge: (limit: number) =>
    overLimit('too-large', { field: 'body', limit }).saying(`The body is larger than ${limit / 1024} kB.`),
  unreadable: (stream: string, version: number) =>
    refusal('UNAVAILABLE', 'unreadable', { stream, version }).saying(
      `The stored history of ${stream} cannot be read at version ${version}, so it has stopped. Nothing else is affected. The server's log has the cause.`,
    ),
} satisfies RefusalTable;

/** What `parse` gives for a field that is not as its type asks. */
type BadField = Known<'BAD_USER_INPUT', Required<Limits>['reason'] | null, Limits & { field?: string }>;

export type SharedRow =
  RowsOf<typeof shared> | BadField | NonNullable<ReturnType<typeof staleVersion | typeof wouldOverwrite>>;
