import type { Eraser } from '../../../engine/erasure.ts';
import type { Event, Joiner, Whose } from './rules/events.ts';
import type { Party, Profile } from './rules/lane.ts';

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
  });

  switch (event.type) {
    case 'BallRolled':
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
      return { ...event, game: { ...event.game, bowler: profile(event.game.bowler, event.game.bowler.id) } };
    case 'GameStarted':
    case 'LaneCleared':
      return event;
  }
}
