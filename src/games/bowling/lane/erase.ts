import type { Eraser } from '../../../engine/erasure.ts';
import { bowlerIn, teamIn, titleOf } from '../league/bearers.ts';
import type { Event, Joiner, Start, Whose } from './rules/events.ts';
import type { Party, Profile } from './rules/lane.ts';
import type { Card, Pair, Slot } from './rules/pair.ts';

/** A name on a sheet is that sheet's, as in open play. Any other is the league's own. */
function meeting<T extends Pick<Pair, 'league' | 'slots'> & { card?: Card }>(given: T, eraser: Eraser): T {
  const { league, slots, card } = given;
  const slot = <Own extends Omit<Slot, 'blind'>>(own: Own): Own => {
    const { name, sheet: holder, bowler, person } = own;
    const bearer =
      holder === undefined ? bowlerIn(league, bowler, person) : { what: 'bowler', holder, person };
    return name === undefined ? own : { ...own, name: eraser.name(name, bearer) };
  };
  const sides = card?.sides.map((side) => ({
    ...side,
    name: eraser.name(side.name, teamIn(league, side.team)),
    lineUp: side.lineUp.map(slot),
    ...(side.scores && { scores: side.scores.map((game) => game.map((score) => score && slot(score))) }),
  }));
  return {
    ...given,
    slots: slots.map((side) => side.map(slot)),
    ...(card && { card: { ...card, name: eraser.text(card.name, titleOf(league)), sides } }),
  };
}

export function erase(event: Event, eraser: Eraser): Event {
  const onSheet = <T extends Whose>(given: T): T => {
    const { name, bowler: holder, person } = given;
    return { ...given, name: eraser.name(name, { what: 'bowler', holder, person }) };
  };
  // A team is nobody's own, so it stays when one of its people is erased.
  const team = <T extends string | undefined>(name: T, within: string) =>
    eraser.name(name, { what: 'team', holder: `${within} team` });
  const profile = <T extends Profile>(given: T, holder: string): T => {
    const bearer = { what: 'bowler', holder, person: given.person };
    const member = eraser.name(given.member, { ...bearer, field: 'member' });
    return { ...given, name: eraser.name(given.name, bearer), member, team: team(given.team, holder) };
  };
  const joiner = <T extends Joiner>(given: T): T => ({
    ...given,
    profile: profile(given.profile, given.bowler),
  });
  const party = (given: Party): Party => ({
    ...given,
    bowlers: given.bowlers.map((bowler) => profile(bowler, bowler.id)),
    kept: given.kept?.map((kept) => ({ ...kept, team: team(kept.team, given.id) })),
    pair: given.pair && meeting(given.pair, eraser),
  });
  const start = <T extends Start>(given: T): T =>
    given.meeting ? { ...given, meeting: meeting(given.meeting, eraser) } : given;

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
      return { ...event, bowlers: event.bowlers.map(joiner) };
    case 'BowlerAdded':
    case 'BowlerUpdated':
      return joiner(event);
    case 'PartyLeft':
    case 'PartyArrived':
      return { ...event, party: party(event.party) };
    case 'GameVoided':
    case 'GameGiven':
    case 'GameDisowned':
      return { ...event, game: { ...event.game, bowler: profile(event.game.bowler, event.game.bowler.id) } };
    case 'GameStarted':
      return start(event);
    case 'MeetingSeated':
    case 'MeetingUpdated':
      return meeting(event, eraser);
    case 'LaneCleared':
    case 'LaneJoined':
    case 'LaneReleased':
      return event;
  }
}
