import { GraphQLBoolean } from 'graphql';
import type { Caller } from '#api/caller.ts';
import { mutationsOf, type Answer } from '#api/graphql/mutations.ts';
import { checkRequestId } from '#api/trusted.ts';
import type { Outcome, Unchecked } from '#contract/kind.ts';
import { orThrow } from '#contract/refusal.ts';
import { knownPeople } from '#people/person/find.ts';
import { Scoreboard } from '../../lane/graphql/scoreboard.ts';
import { partyAt } from '../../lane/find-party.ts';
import { laneKind } from '../../lane/kind.ts';
import { laneKey } from '../../lane/rules/lane-key.ts';
import { checkVenue } from '../../lane/rules/venue.ts';
import { venueOf } from '../../settings.ts';
import { readDesk, readFloor } from '../floor.ts';
import { deskKind } from '../kind.ts';
import { check, commands, type Command } from '../rules/commands.ts';
import { theDesk, type Desk } from '../rules/desk.ts';
import type { Event } from '../rules/events.ts';
import { refuseStrangeLanes } from './lane-mutations.ts';
import { ReservationView, viewReservation } from './reservation.ts';
import { viewWaiting, WaitingParty } from './waiting.ts';

/** `of` is the id of the party, the reservation or the message. */
type Done = Outcome<Desk, Event> & { readonly of: unknown };

/** The lanes that a command opens. */
async function lanesOpened(caller: Caller, command: Command): Promise<readonly string[] | undefined> {
  if (command.type === 'seatWaiting') return [command, ...command.others].map(({ alley }) => alley);
  if (command.type !== 'seatReservation') return undefined;
  if (command.lanes) return command.lanes.map(({ alley }) => alley);
  return (await readDesk(caller)).state.reservations.find(({ id }) => id === command.id)?.lanes ?? [];
}

/** Every command is the desk's, which its mutation's need has checked, and the desk may open any lane. */
async function send(caller: Caller, call: Unchecked<Command> & { requestId?: string | null }): Promise<Done> {
  const command = orThrow(check(call));
  const opened = await lanesOpened(caller, command);
  const venue = venueOf(caller.node);
  if (command.type === 'seatWaiting')
    orThrow(checkVenue(venue, [command.alley], 'alley') ?? checkVenue(venue, opened ?? [], 'others'));
  if (command.type === 'reserve' || command.type === 'updateReservation')
    orThrow(checkVenue(venue, command.lanes ?? [], 'lanes'));
  if (command.type === 'announce') await refuseStrangeLanes(caller, command.lanes ?? [], 'lanes');
  const together = opened?.map((alley) => ({ kind: laneKind, id: laneKey(alley) }));
  const outcome = await caller.trusted.execute(deskKind, theDesk, command, {
    together,
    requestId: checkRequestId(call.requestId),
  });
  return { ...outcome, of: outcome.event && 'id' in outcome.event ? outcome.event.id : call.id };
}

const whether: Answer<Done> = {
  gives: GraphQLBoolean,
  run: async (sending) => (await sending()).event !== null,
};

const theParty: Answer<Done> = {
  gives: WaitingParty,
  async run(sending, _args, caller) {
    const done = await sending();
    const { day, party } = await done.pick(({ state: { list } }) => {
      const party = list?.parties.find(({ id }) => id === done.of);
      return list && party && { day: list.day, party };
    });
    const queued = (await readFloor(caller, done)).queue().find(({ id }) => id === done.of);
    return viewWaiting(queued ?? { ...party, day });
  },
};

const theReservation: Answer<Done> = {
  gives: ReservationView,
  async run(sending) {
    const done = await sending();
    return viewReservation(
      await done.pick(({ state }) => state.reservations.find(({ id }) => id === done.of)),
    );
  },
};

export const deskMutations = mutationsOf(commands, {
  place: {},
  findPeople: knownPeople,
  send,
  usual: () => whether,
  own: {
    addWaiting: theParty,
    updateWaiting: theParty,
    callWaiting: theParty,
    restoreWaiting: theParty,
    seatWaiting: {
      gives: Scoreboard,
      async run(sending, { alley }, caller) {
        const { event } = await sending();
        if (event?.type !== 'WaitingSeated')
          throw new Error('A seating was accepted, but no party was seated.');
        return new Scoreboard(await partyAt(caller, alley, event.opened));
      },
    },
    reserve: theReservation,
    updateReservation: theReservation,
    restoreReservation: theReservation,
    seatReservation: theReservation,
  },
});
