import type { Trusted } from '#api/trusted.ts';
import type { Versioned } from '#contract/kind.ts';
import { Refused } from '#contract/refusal.ts';
import { Unreadable } from '#engine/unavailable.ts';
import type { Checked } from '../../game/check.ts';
import type { GameKind } from '../../game/kind.ts';
import type { State } from '../../game/state.ts';
import { seatsIn, viewOf } from '../../game/views.ts';
import { refuse } from '../../table/refusals.ts';
import { sittersOf, statusOf } from '../../table/status.ts';
import type { GameInspection, GameSeatView, GameStop } from './types.ts';

/** The state at a version, or else the last one before it that can be read, with why it goes no further. */
async function readUpTo(trusted: Trusted, kind: GameKind, id: string, version: number) {
  let stop: GameStop | undefined;
  const stopping = (error: unknown) => {
    if (!(error instanceof Unreadable)) throw error;
    stop = { version: error.version, why: error.why };
    return undefined;
  };
  const head = await trusted.load(kind, id).catch(stopping);
  let current: Versioned<State> | undefined = head && head.version <= version ? head : undefined;
  // A snapshot can carry the newest state past an event that a replay stops at.
  while (!current)
    current = await trusted
      .stateAt(kind, id, Math.min(version, (stop?.version ?? Infinity) - 1))
      .catch(stopping);
  return { current, stop, reached: head?.version ?? 0 };
}

function seatView(game: Checked, { own }: State, seat: string | undefined): GameSeatView {
  try {
    return { seat, view: viewOf(game, own, seat) };
  } catch (error) {
    return { seat, fault: String(error) };
  }
}

/** Rules that throw are what the inspector is for, so they spoil only their own part. */
function seatsAndViews(game: Checked, state: State) {
  const viewsOf = (seats: readonly string[]) =>
    game.view ? [undefined, ...seats].map((seat) => seatView(game, state, seat)) : [];
  try {
    const [seats, sitters] = [seatsIn(game, state.own), sittersOf(game, state)];
    const views = viewsOf(state.table ? sitters.map(({ seat }) => seat) : seats);
    return { seats, sitters, views, status: state.table && statusOf(game, state) };
  } catch (error) {
    return { seats: [], sitters: [], views: viewsOf([]), status: undefined, fault: String(error) };
  }
}

/** Takes an id in its one spelling. With no version, or one beyond the newest, it gives the newest. */
export async function inspect(
  trusted: Trusted,
  kind: GameKind,
  id: string,
  version = Infinity,
): Promise<GameInspection> {
  const last = await trusted.powers.engine.stored.last(kind.name, id);
  if (!last && kind.game.table) throw new Refused(refuse.noTable());
  const { current, stop, reached } = await readUpTo(trusted, kind, id, version);
  const { own, places } = current.state;
  const newest = Math.max(last?.version ?? 0, reached);
  return {
    id,
    newest,
    version: current.version,
    stop,
    state: own,
    places,
    ...seatsAndViews(kind.game, current.state),
  };
}
