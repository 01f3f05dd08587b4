import type { Caller } from '#api/caller.ts';
import { checkRequestId } from '#api/trusted.ts';
import { derivedId } from '#api/derived-id.ts';
import type { Outcome, Unchecked } from '#contract/kind.ts';
import { orThrow, Refusal, Refused, refusedAs } from '#contract/refusal.ts';
import { laneKind } from './kind.ts';
import { laneId, type Command, type Event, type Lane } from './rules/index.ts';
import type { Routing } from './rules/pair/pair.ts';
import { refuse } from './rules/refusals.ts';

/** Where a call goes, and with which request id. */
interface Way {
  readonly lanes: readonly [string, ...string[]];
  readonly route?: Routing;
  readonly requestId: string | null | undefined;
}

/** A call that was discarded has no event. `practice` says that it was a ball of practice. */
export type LaneOutcome = Outcome<Lane, Event> & { readonly practice?: true | undefined };

type Look = (alley: string) => Lane | undefined | Promise<Lane>;

/** Lanes are numbered, so a pair is usually named by its first. */
export function secondFor({ to, toSecond }: Readonly<Record<string, unknown>>): string {
  if (typeof toSecond === 'string') return toSecond;
  if (/^\d{1,9}$/.test(String(to))) return String(Number(to) + 1);
  throw new Refused(refuse.noSecondLane());
}

const takesLanesAlong = ({ type }: Unchecked<Command>) => type === 'transferLane' || type === 'clearLane';

/** The lanes that a command changes besides the one that has the party. */
async function otherLanes(command: Unchecked<Command>, first: string, look: Look): Promise<string[]> {
  if (!takesLanesAlong(command)) return [];
  const second = (await look(first))?.party?.pair?.lanes.slice(1) ?? [];
  if (command.type === 'clearLane') return second;
  return [...second, String(command.to), ...second.map(() => secondFor(command))];
}

async function wayOf(
  caller: Caller,
  alley: string,
  command: Unchecked<Command>,
  given: Way['requestId'],
  look: Look,
): Promise<Way> {
  const pairing = (await look(alley))?.pairing;
  if (!pairing) return { lanes: [alley, ...(await otherLanes(command, alley, look))], requestId: given };
  const own = orThrow(laneId(alley));
  const to = (lane: string) => {
    if (laneId(lane) === own) return { lane, route: { pairing: pairing.version }, requestId: given };
    // Two sensors may count their balls alike, and each lane's ids are its own.
    return {
      lane,
      route: { through: own, party: pairing.host?.party },
      requestId: checkRequestId(given) && derivedId(`lane ${own}`, given),
    };
  };
  const now = to(pairing.host?.alley ?? alley);
  const earlier = [alley, ...pairing.hosts].filter((lane) => laneId(lane) !== laneId(now.lane)).map(to);
  // A repeat goes where its first call went, however long ago that was.
  const known = await Promise.all(
    earlier.map(
      async ({ lane, requestId }) =>
        requestId && caller.trusted.remembers(laneKind, orThrow(laneId(lane)), requestId),
    ),
  );
  const { lane, ...way } = earlier[known.indexOf(true)] ?? now;
  return { lanes: [lane, ...(await otherLanes(command, lane, look))], ...way };
}

/**
 * Gives a command to the party that is on a lane, which for the second of a pair is kept on the first. It goes by the
 * states that this node last saw, and reads them again only once a lane says that they are old.
 */
export async function commandLane(
  caller: Caller,
  alley: string,
  command: Unchecked<Command>,
  requestId: string | null | undefined,
): Promise<LaneOutcome> {
  const lastSeen = (lane: string) => {
    const id = laneId(lane);
    return id instanceof Refusal ? undefined : caller.trusted.powers.engine.lastSeen(laneKind, id);
  };
  // Most calls are for one lane in open play, and finding their way would cost more than their rules.
  let way: Way =
    lastSeen(alley)?.pairing || takesLanesAlong(command)
      ? await wayOf(caller, alley, command, requestId, lastSeen)
      : { lanes: [alley], requestId };
  for (let reads = 0; ; reads++) {
    try {
      const routed = way.route ? { ...command, route: way.route } : command;
      const outcome = await caller.execute(laneKind, way.lanes, routed, way.requestId, alley);
      const { event } = outcome;
      return event?.type === 'CallDiscarded'
        ? { ...outcome, event: null, practice: event.practice }
        : outcome;
    } catch (error) {
      // A personal link has no seat on a second lane's own stream.
      const unseated = refusedAs(error, 'FORBIDDEN') && caller.permit.person !== undefined && reads === 0;
      if (
        !unseated &&
        !(refusedAs(error, 'STALE') && error.refusal.details.reason === 'rerouted' && reads < 3)
      )
        throw error;
      const readAgain = async (id: string) => (await caller.trusted.read(laneKind, id)).state;
      way = await wayOf(caller, alley, command, requestId, readAgain);
    }
  }
}
