import type { LiveMatchFragment, Side } from '#web/generated/graphql.ts';
import { opponent } from '../../match/rules/side.ts';
import { t } from '../words.ts';

const kinds = [
  { field: 'drawOfferedBy', says: t.offers, label: t.accept, accept: 'acceptDraw', decline: 'declineDraw' },
  {
    field: 'takebackOfferedBy',
    says: t.asksTakeback,
    label: t.grant,
    accept: 'acceptTakeback',
    decline: 'declineTakeback',
  },
  {
    field: 'rematchOfferedBy',
    says: t.offersRematch,
    label: t.rematch,
    accept: 'offerRematch',
    decline: 'declineRematch',
  },
] as const;

const openOffers = (match: LiveMatchFragment) =>
  kinds.flatMap((kind) => {
    const by = match[kind.field];
    return by ? [{ ...kind, by, text: kind.says(t.sides[by]) }] : [];
  });

/** The offer whose buttons a page that plays these sides shows. */
export const offerToAnswer = (match: LiveMatchFragment, own: readonly Side[]) =>
  openOffers(match).find(({ by }) => own.includes(opponent(by)));

/** What became of the last offers: a rematch for good, and any other until both sides have moved again. */
function answers({
  declinedOffer,
  declinedTakeback,
  rematchDeclinedBy,
  turn,
  ply,
}: LiveMatchFragment): string[] {
  if (!turn) return rematchDeclinedBy ? [t.declinedRematch(t.sides[rematchDeclinedBy])] : [];
  return [
    { offer: declinedOffer, lapsed: t.lapsed, declined: t.declined },
    { offer: declinedTakeback, lapsed: t.lapsedTakeback, declined: t.declinedTakeback },
  ].flatMap(({ offer, lapsed, declined }) =>
    offer && ply < offer.ply + 2 ? (offer.lapsed ? lapsed : declined)(t.sides[opponent(offer.side)]) : [],
  );
}

/** The offers that stand, and the answers to the last ones. One that has buttons beside it stands alone. */
export function newsOfOffers(match: LiveMatchFragment, own: readonly Side[]): string | undefined {
  const asked = offerToAnswer(match, own);
  if (asked) return asked.text;
  return [...openOffers(match).map(({ text }) => text), ...answers(match)].join(' ') || undefined;
}
