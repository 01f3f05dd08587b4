import { seatIn, type Bearer, type Eraser } from '#contract/erasure.ts';
import { foldCase } from '#contract/names.ts';
import { bowlerIn, editionOf, teamIn, titleOf } from '../league/bearers.ts';
import type { Event, Joiner, Start, Whose } from './rules/events.ts';
import type { Party, Profile } from './rules/lane.ts';
import { longestNote } from './rules/limits.ts';
import type { Card, Pair, Slot } from './rules/pair/pair.ts';

// A team is one party's, or its league's, and few events name the party. So the eraser's notes keep the lane's party,
// each sheet's party, each party's booking, and the league's team of each side and sheet of a meeting.

function partyBroughtBy(event: Event): string | undefined {
  if (event.type === 'BallRolled') return event.opens?.party;
  if (event.type === 'PartyArrived') return event.party.id;
  return event.type === 'LaneOpened' || event.type === 'MeetingSeated' ? event.party : undefined;
}

const teamOf = (party: string, name: string): Bearer => ({
  what: 'team',
  holder: `${party} team ${foldCase(name)}`,
});

function bookingBroughtBy(event: Event): string | undefined {
  if (event.type === 'PartyArrived') return event.visit?.booking;
  return event.type === 'LaneOpened' ? event.booking : undefined;
}

/** One holder has a booking's name at the desk and on all its lanes, so that it belongs to anyone who bowls on one. */
export const bookingHolder = (id: string) => `booking ${id}`;

export function erase(event: Event, eraser: Eraser, lane: string): Event {
  const { notes } = eraser;
  const here = partyBroughtBy(event) ?? notes.get('party') ?? '';
  notes.set('party', here);
  const booking = bookingBroughtBy(event);
  if (booking) notes.set(`label of ${here}`, bookingHolder(booking));
  const labelOf = (party: string) => notes.get(`label of ${party}`) ?? `${party} label`;
  const partyOf = (sheet: string) => notes.get(sheet) ?? (notes.set(sheet, here), here);

  const onSheetOf = (holder: string, name: string, person: string | undefined) => {
    eraser.belongs(labelOf(partyOf(holder)), holder);
    for (const place of [partyOf(holder), lane]) eraser.belongs(seatIn(place, foldCase(name)), holder);
    return eraser.name(name, { what: 'bowler', holder, person });
  };
  const onSheet = <T extends Whose>(given: T): T => ({
    ...given,
    name: onSheetOf(given.bowler, given.name, given.person),
  });
  /** A name on a sheet is that sheet's, as in open play. Any other is the league's own. */
  const meeting = <T extends Pick<Pair, 'league' | 'slots'> & { card?: Card }>(given: T): T => {
    const { slots, card } = given;
    if (card) notes.set('league', editionOf(given.league, card.edition));
    const league = notes.get('league') ?? given.league;
    const slot = <Own extends Omit<Slot, 'blind'>>(own: Own, side: number): Own => {
      const { name, sheet, bowler, person } = own;
      if (name === undefined) return own;
      if (sheet === undefined) return { ...own, name: eraser.name(name, bowlerIn(league, bowler, person)) };
      notes.set(`team of ${sheet}`, notes.get(`side ${side}`) ?? '');
      return { ...own, name: onSheetOf(sheet, name, person) };
    };
    const sides = card?.sides.map((side, index) => {
      const bearer = teamIn(league, side.team);
      notes.set(`side ${index}`, bearer.holder);
      const lineUp = side.lineUp.map((each) => slot(each, index));
      const scores = side.scores?.map((game) => game.map((score) => score && slot(score, index)));
      return { ...side, name: eraser.group(side.name, bearer), lineUp, ...(scores && { scores }) };
    });
    return {
      ...given,
      slots: slots.map((side, index) => side.map((each) => slot(each, index))),
      ...(card && { card: { ...card, name: eraser.text(card.name, titleOf(league)), sides } }),
    };
  };
  const team = (name: string, sheet: string) => {
    const inLeague = notes.get(`team of ${sheet}`);
    if (inLeague) return eraser.group(name, { what: 'team', holder: inLeague });
    const bearer = teamOf(partyOf(sheet), name);
    eraser.belongs(bearer.holder, sheet);
    return eraser.group(name, bearer);
  };
  const profile = <T extends Profile>(given: T, holder: string): T => ({
    ...given,
    name: onSheetOf(holder, given.name, given.person),
    member: eraser.name(given.member, { what: 'bowler', holder, person: given.person, field: 'member' }),
    team: given.team && team(given.team, holder),
  });
  const joiner = <T extends Joiner>(given: T): T => ({
    ...given,
    profile: profile(given.profile, given.bowler),
  });
  const party = (given: Party): Party => {
    const { pair } = given;
    const bearerOf = (name: string) => {
      const side = pair?.card.sides.find((each) => each.name === name);
      return pair && side
        ? teamIn(editionOf(pair.league, pair.card.edition), side.team)
        : teamOf(given.id, name);
    };
    return {
      ...given,
      pair: pair && meeting(pair),
      bowlers: given.bowlers.map((bowler) => profile(bowler, bowler.id)),
      kept: given.kept?.map((kept) => ({ ...kept, team: eraser.group(kept.team, bearerOf(kept.team)) })),
    };
  };
  const label = (text: string | undefined) =>
    text && eraser.group(text, { what: 'label', holder: labelOf(here) });
  const start = <T extends Start>(given: T): T =>
    given.meeting ? { ...given, meeting: meeting(given.meeting) } : given;

  switch (event.type) {
    case 'BallRolled':
      return onSheet(event.starts ? { ...event, starts: start(event.starts) } : event);
    case 'CallDiscarded':
      return event.sheet ? { ...event, sheet: onSheet(event.sheet) } : event;
    case 'FrameCorrected':
    case 'RollUndone':
    case 'BowlerRemoved':
    case 'BowlerSkipped':
      return onSheet(event);
    case 'BallsReassigned':
      return { ...event, from: onSheet(event.from), to: onSheet(event.to) };
    case 'LaneOpened':
      return { ...event, bowlers: event.bowlers.map(joiner), label: label(event.label) };
    case 'BowlerAdded':
    case 'BowlerUpdated':
      return joiner(event);
    case 'PartyArrived':
      return {
        ...event,
        party: party(event.party),
        visit: event.visit && { ...event.visit, label: label(event.visit.label) },
      };
    case 'OutOfOrderSet':
      return {
        ...event,
        note:
          event.note && eraser.text(event.note, { what: 'note', holder: `lane ${lane} note` }, longestNote),
      };
    case 'PartyLeft':
    case 'NextGameUndone':
    case 'BowlerRestored':
    case 'PartyRestored':
      return { ...event, party: party(event.party) };
    case 'GameVoided':
    case 'GameUnvoided':
    case 'GameGiven':
    case 'GameDisowned':
      return { ...event, game: { ...event.game, bowler: profile(event.game.bowler, event.game.bowler.id) } };
    case 'GameStarted':
      return start(event);
    case 'MeetingSeated':
    case 'MeetingUpdated':
      return meeting(event);
    case 'PracticeStarted':
    case 'PracticeEnded':
    case 'LaneCleared':
    case 'LaneJoined':
    case 'LaneReleased':
    case 'LimitSet':
    case 'TimeRanOut':
    case 'DeskCalled':
    case 'CallEnded':
      return event;
  }
}
