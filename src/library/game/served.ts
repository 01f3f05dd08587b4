import type { Caller } from '#api/caller.ts';
import type { Versioned } from '#contract/kind.ts';
import { orThrow, Refused, refusedAs } from '#contract/refusal.ts';
import type { Attendance } from '#database/attendance.ts';
import { streamName } from '#engine/journal.ts';
import { refuse } from '../table/refusals.ts';
import type { Checked } from './check.ts';
import type { GameKind } from './kind.ts';
import { hasSeat } from './referee.ts';
import type { Command, State } from './state.ts';
import { Viewer } from './viewer.ts';
import { noSeat } from './views.ts';

/** A game at one version, and the seat from which it is seen. */
export interface Sight {
  readonly current: Versioned<State>;
  readonly seat: string | undefined;
}

/** What clients may ask of a developer's game, whatever the transport. */
export class ServedGame {
  readonly game: Checked;
  private readonly logged = new WeakSet<State>();

  constructor(
    readonly kind: GameKind,
    readonly attendance: Attendance,
  ) {
    this.game = kind.game;
  }

  /** For a read. A player whose token has ended is told so, where a watcher's view would pass for their own. */
  viewer({ permit }: Caller, asked: string | undefined): Viewer {
    const viewer = new Viewer(permit, this.game.name);
    const { view, table } = this.game;
    const mayBeSitter = table && (permit.person !== undefined || (permit.lack ?? 'missing') !== 'missing');
    if (asked !== undefined || ((view ?? table) && viewer.hasSeatToken) || mayBeSitter) permit.rely();
    return viewer;
  }

  /** Throws `Refused` where there is no such table or seat, or it is not for this viewer. */
  sight(viewer: Viewer, current: Versioned<State>, asked: string | undefined): Sight {
    if (this.game.table && current.version === 0) throw new Refused(refuse.noTable());
    const seat = orThrow(viewer.seatIn(current, asked));
    orThrow(noSeat(this.game, current.state.own, this.game.view ? seat : asked));
    return { current, seat };
  }

  async read(caller: Caller, id: string, asked: string | undefined): Promise<Sight> {
    const viewer = this.viewer(caller, asked);
    return this.sight(viewer, await caller.read(this.kind, id), asked);
  }

  /** Does one table's part of a call for many. Where its rules throw, that is logged once, and it gives undefined. */
  async unlessBroken<T>(
    { trusted }: Caller,
    { id, state }: Versioned<State>,
    work: () => T | Promise<T>,
  ): Promise<T | undefined> {
    try {
      return await work();
    } catch (fault) {
      if (fault instanceof Refused && !refusedAs(fault, 'LIMIT_EXCEEDED')) throw fault;
      if (!this.logged.has(state))
        trusted.powers.engine.observer.passedOver?.(streamName(this.game.name, id), fault);
      this.logged.add(state);
      return undefined;
    }
  }

  /** Gives one of the game's own commands. */
  async give(caller: Caller, id: string, given: Command, requestId?: string | null): Promise<Sight> {
    const viewer = new Viewer(caller.permit, this.game.name);
    const { type } = given;
    // The table's own commands have calls of their own.
    if (!Object.hasOwn(this.game.commands, type)) throw new Refused(refuse.noCommand(this.game.name, type));
    const bySeat = hasSeat(this.game, type);
    const command = this.game.table && bySeat ? await this.asSitter(caller, id, given) : given;
    const current = await caller.execute(this.kind, id, command, requestId);
    return { current, seat: viewer.seatAfter(current, bySeat ? command.fields?.seat : undefined) };
  }

  /** Has a command say who gives it at a table. Only a personal link takes a read to find that out. */
  async asSitter<C extends Command>(caller: Caller, id: string, command: C): Promise<C> {
    const viewer = new Viewer(caller.permit, this.game.name);
    const reads = caller.permit.person !== undefined && command.fields?.seat === undefined;
    const own = reads ? viewer.sitterIn((await caller.read(this.kind, id)).state) : undefined;
    return { ...command, sitter: own?.id ?? viewer.sitterId, person: caller.permit.grants.at(-1)?.person };
  }
}
