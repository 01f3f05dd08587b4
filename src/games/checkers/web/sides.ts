import { pages } from '../pages.ts';
import { pathTo } from '#contract/page-path.ts';
import { linkTo } from '#web/browser/language.ts';
import { isMe, type Server } from '#web/browser/rights.ts';
import { watching } from '#web/browser/secret.ts';
import { stored } from '#web/browser/storage.ts';
import type { PairingFragment, Side } from '#web/generated/graphql.ts';
import { t } from './words.ts';
import { isComputer, playerOf, sides } from '../match/rules/side.ts';
import { sidesOf } from '../match/rules/variant.ts';

export function nameOf(match: PairingFragment, side: Side): string {
  const { name, bot } = playerOf(match, side);
  return name ?? (bot ? t.computer(bot) : t.sides[side]);
}

/** The side that moves first comes first. */
export const playersOf = (match: PairingFragment) =>
  sidesOf(match.variant).map((side) => nameOf(match, side));

export const namesOf = (match: PairingFragment) => playersOf(match).join(' × ');

export const humanSides = (match: PairingFragment) =>
  sidesOf(match.variant).filter((side) => !isComputer(playerOf(match, side)));

/** One side, or both for two players at one device. */
export type Seat = Side | 'both';

const seats: readonly Seat[] = [...sides, 'both'];

const seatNamed = (text: string | null) => seats.find((seat) => seat.toLowerCase() === text?.toLowerCase());

/** The device remembers where it sat, so that a player who comes back by another way is on the same side. */
export const seatAt = (id: string, seat?: Seat) =>
  seatNamed(stored('localStorage', `placar.side ${id}`, seat));

/** What this page's link says. */
export const linkedSeat = seatNamed(new URLSearchParams(location.search).get('side'));

/** Whether the caller may play either side, and so has to say which. */
export const choosesSeat = (playable: readonly Side[]) => !watching && playable.length > 1;

/** The sides that this page plays, of those that the server lets it. */
export function ownSides(
  match: PairingFragment,
  playable: readonly Side[],
  server: Server,
  seat: Seat | undefined,
): Side[] {
  if (watching) return [];
  const chosen = choosesSeat(playable) ? seat : playable[0];
  const plays = (side: Side) =>
    chosen ? chosen === side || chosen === 'both' : isMe(server, playerOf(match, side).person);
  return humanSides(match).filter(plays);
}

export const matchPath = (id: string) => pathTo(pages.match, id);

export const matchLink = (id: string, seat?: Seat) => linkTo(matchPath(id), seat && { side: seat });
