import { quote } from '#contract/fields.ts';
import {
  bad,
  barred,
  exists,
  inUse,
  notFound,
  overLimit,
  stale,
  type RefusalTable,
} from '#contract/refusal.ts';

export const refuse = {
  noPerson: (id: string) => notFound('no-person').saying(`No person has the id ${quote(id)}.`),
  personExists: (id: string) => exists(null).saying(`The person ${id} exists already.`),
  merged: () => stale('merged').saying('That person has just been merged into another.'),
  longNote: (max: number) =>
    bad('note', null, { min: 1, max }).saying(`note must be 1 to ${max} characters.`),
  samePerson: () => bad('drop', null).saying('keep and drop are the same person.'),
  tooManyMerged: (limit: number) =>
    overLimit(null, { limit }).saying(`At most ${limit} people can be merged into one.`),
  notMerged: () =>
    stale('not-merged').saying('drop is not merged straight into keep. Take any later merge back first.'),
  ratedSinceMerge: () =>
    inUse('rated-since').saying(
      "A game since the merge has moved drop's rating, which cannot be parted again.",
    ),
  hasPlayed: (holds: readonly string[]) =>
    inUse('has-played', { holds }).saying(
      'That person has games, or a place in a league or a tournament. Merge them into the right person, or take those from them first.',
    ),
  noGift: (id: string) => notFound('no-gift').saying(`None of that person's gifts has the id ${quote(id)}.`),

  noRatings: () => notFound(null).saying('No ratings have that id.'),
  ratingsByHand: () => barred(null).saying('Only a rated game changes ratings.'),
  ratedAlready: (game: string) => exists(null).saying(`The game ${game} has been rated.`),

  notALink: (field: string) =>
    bad(field, 'not-a-link').saying(
      `${field} must be a grant's id, or a token that this server's key signed.`,
    ),
  noGrant: (field: string, id: string) =>
    notFound('no-grant', { field }).saying(`No grant has the id ${id}.`),
  noRecord: (of: 'invitation' | 'entry token') =>
    notFound('no-grant').saying(`This server has no record of the ${of}.`),
  notAGrantId: () => notFound(null).saying('No grant has this id.'),
  grantExists: (id: string) => exists(null).saying(`The grant ${id} exists already.`),
  invitationFull: (limit: number) =>
    overLimit('invitation-full', { limit }).saying(
      `This invitation was for ${limit} people, and they have registered. Ask the desk for a link.`,
    ),
  entryFull: (limit: number) =>
    overLimit('entry-full', { limit }).saying(
      `This entry token was for ${limit}, and they have entered. Ask the desk for a new one.`,
    ),
  needlessCap: () => bad('cap', null).saying('Only an INVITATION has a cap.'),
  halfAPlace: (missing: 'game' | 'id') => bad(missing, null).saying('Give both game and id, or neither.'),
  shortSecret: (link: string, min: number) =>
    bad('requestId', null, { min }).saying(
      `This requestId gives ${link} again, so it needs ${min} random characters or more. Use a UUID.`,
    ),

  nameOrPerson: () => bad('name', null).saying('Give name or person, and not both.'),
  tooManyErasures: (limit: number) =>
    overLimit(null, { limit }).saying(`${limit} erasures are waiting already.`),
  oneStream: (of: 'erasures' | 'notices') => notFound(null).saying(`There is one stream of ${of}.`),
} satisfies RefusalTable;
