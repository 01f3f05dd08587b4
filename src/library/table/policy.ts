import type { Need } from '#api/access/needs.ts';
import type { Policy, Scope } from '#api/access/policy.ts';
import { Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import type { Checked } from '../game/check.ts';
import type { Command, State } from '../game/state.ts';
import { refuse } from './refusals.ts';
import { humans, present, seatOfSitter } from './status.ts';

/** So long after its end a table is still on the screens, and not yet history. */
const resultShownMs = 10 * 60_000;

export const tablePolicy: Policy<State, Command> = {
  seatOfSitter,
  seatsOf: (isCaller, state) => present(state).flatMap(({ seat, person }) => (isCaller(person) ? seat : [])),
  names: (state, seat) => ({ seat: present(state).find((each) => each.seat === seat)?.name }),
  isPast: ({ table }, now) => now > (table?.endedAt ?? Infinity) + resultShownMs,
};

/** A token that the operator grants for a seat is for whoever sits there now, and ends when they leave. */
export function tableScope(place: string, state: State, seat: string | undefined): Scope {
  if (!state.table) throw new Refused(refuse.noTable());
  if (seat === undefined) return { place };
  const sitter = humans(state).find((each) => each.seat === seat);
  if (!sitter) throw new Refused(refuse.emptySeat(seat));
  return { place, seat, sitter: sitter.id };
}

/** A private server is closed to strangers, whatever its games say. */
export const joiner =
  ({ table }: Checked): Need<{ readonly person?: string | null | undefined }> =>
  (permit, { person }) => {
    const anyone = table?.join === 'anyone' && !permit.terms.privateReads;
    const grant = permit.toWrite({ orStranger: anyone });
    if (!anyone && !permit.runs && !permit.person && grant?.role !== 'INVITATION')
      throw new Refused(shared.forbidden('uninvited-sitter'));
    if (person != null && !permit.runs && !permit.isCaller(person.toLowerCase()))
      throw new Refused(shared.forbidden('naming'));
  };
