import { mutate, query } from '#web/browser/placar.ts';
import {
  ClearPartyDocument,
  PartyOnDocument,
  RestoreReservationDocument,
  RestoreWaitingDocument,
  SeatReservationDocument,
  SeatWaitingDocument,
  SeatWalkInDocument,
  type DeskPartyFragment,
  type DeskReservationFragment,
  type SeatingInput,
} from '#web/generated/graphql.ts';
import type { Limit } from '../limit-field.tsx';

/** Who is being seated: a party of the waiting list, a reservation, or with neither a walk-in. */
export interface Guests {
  readonly waiting?: DeskPartyFragment | undefined;
  readonly reservation?: DeskReservationFragment | undefined;
}

export interface Seated {
  readonly alley: string;
  /** The scoreboard's. */
  readonly id: string;
}

interface Terms {
  readonly limit: Limit;
  readonly frames: number;
  readonly label: string | null;
}

/** The replies to the seating of several lanes do not name each lane's party. */
async function partiesOn(lanes: readonly SeatingInput[]): Promise<Seated[]> {
  const found = await Promise.all(
    lanes.map(async ({ alley }) => {
      const { scoreboard } = await query(PartyOnDocument, { alley });
      return scoreboard ? [{ alley, id: scoreboard.id }] : [];
    }),
  );
  return found.flat();
}

/** Opens every lane or none. A reservation has its own terms, and a waiting party's name is its label. */
export async function seat(
  { waiting, reservation }: Guests,
  [first, ...others]: readonly [SeatingInput, ...SeatingInput[]],
  { label, ...terms }: Terms,
): Promise<Seated[]> {
  const lanes = [first, ...others];
  if (reservation) await mutate(SeatReservationDocument, { id: reservation.id, lanes });
  else if (waiting) await mutate(SeatWaitingDocument, { id: waiting.id, ...first, others, ...terms });
  else {
    const { openLane } = await mutate(SeatWalkInDocument, { ...first, ...terms, label });
    return [{ alley: first.alley, id: openLane.id }];
  }
  return partiesOn(lanes);
}

/** Frees the lanes, and gives the party its place in the list or its reservation again. */
export async function unseat({ waiting, reservation }: Guests, seated: readonly Seated[]): Promise<true> {
  for (const { alley, id } of seated)
    await mutate(ClearPartyDocument, { alley, ifScoreboard: id, mistaken: true });
  if (waiting) await mutate(RestoreWaitingDocument, { id: waiting.id });
  if (reservation) await mutate(RestoreReservationDocument, { id: reservation.id });
  return true;
}
