import type { Caller } from '#api/caller.ts';
import { derivedId } from '#api/derived-id.ts';
import { name as anyName, parse } from '#contract/fields.ts';
import type { Outcome, Versioned } from '#contract/kind.ts';
import { orThrow, Refused, refusedAs, unlessRefused } from '#contract/refusal.ts';
import { largestPage } from '#database/row-pages.ts';
import { splitStreamName } from '#engine/journal.ts';
import { bounded, Unreadable } from '#engine/unavailable.ts';
import { secretIn, yearInSeconds } from '#people/grant/calls.ts';
import { idsOf, knownPerson } from '#people/person/find.ts';
import type { ServedGame } from '../game/served.ts';
import type { Event, State } from '../game/state.ts';
import { codeFrom } from './code.ts';
import type { Join } from './commands.ts';
import { refuse, tableCodes } from './refusals.ts';
import { gameTables } from './rows.ts';
import { seatedAs } from './seating.ts';
import { humans, statusOf } from './status.ts';
import { ticketKind } from './ticket.ts';

/** A quick match passes over a table at which nobody is connected, and nobody has done anything for so long. */
const desertedAfterMs = 120_000;

export interface Asking {
  readonly id?: string | null | undefined;
  readonly name?: string | null | undefined;
  readonly unlisted?: boolean | null | undefined;
  readonly person?: string | null | undefined;
  readonly requestId?: string | null | undefined;
}

type Seating = Outcome<State, Event>;

/** Seats the callers of one game on one node. */
export class Usher {
  private readonly rows;
  /** Ends when the quick matches so far have. Side by side, they would only race for the same seat. */
  private queue = Promise.resolve();

  constructor(private readonly served: ServedGame) {
    this.rows = gameTables(served.game);
  }

  async join(caller: Caller, asking: Asking): Promise<{ id: string; seat: string; token: string }> {
    const { kind } = this.served;
    caller.permit.countJoin();
    if (asking.unlisted && asking.id != null) throw new Refused(refuse.whichTable());
    const command = await this.commandOf(caller, asking);
    const seating =
      asking.id != null
        ? await this.sit(caller, orThrow(kind.streamId(asking.id)), command)
        : asking.unlisted
          ? await this.openUnlisted(caller, command)
          : await this.inTurn(caller, () => this.quickMatch(caller, command));
    const { id, seat, since } = await seating.pick(({ state }) => seatedAs(state, command));
    const times = { at: since, expiresAt: since + 1000 * yearInSeconds };
    const grant = { id, game: kind.name, place: seating.id, seat, sitter: id, ...times };
    return { id: seating.id, seat, token: caller.trusted.sitterSecrets.tokenOf(grant) };
  }

  private async commandOf(caller: Caller, { name, person: named, requestId }: Asking): Promise<Join> {
    const id = derivedId(`sitter ${this.served.game.name}`, secretIn(requestId, "the seat's token"));
    const personId = named ?? caller.permit.person;
    const person = personId === undefined ? undefined : await knownPerson(caller, personId);
    const called = name == null ? (person?.name ?? refuse.noName()) : parse(anyName, name, 'name');
    const who = { id, name: orThrow(called), person: person?.id };
    return { type: 'join', who, people: person ? idsOf(person) : [] };
  }

  /** The request id gives the token again, so only the sitter's id is stored, which is its hash. */
  private sit({ trusted }: Caller, id: string, command: Join): Promise<Seating> {
    const together = command.chosen && [{ kind: ticketKind, id: command.who.id }];
    return trusted.execute(this.served.kind, id, command, { requestId: command.who.id, together });
  }

  /** Sits down at a table of the server's choice, or gives undefined where that takes nobody. */
  private async tryTable(caller: Caller, id: string, command: Join, number?: number) {
    try {
      return await this.sit(caller, id, { ...command, chosen: { number } });
    } catch (error) {
      if (!refusedAs(error, 'ALREADY_EXISTS', ...tableCodes)) throw error;
      const { table } = error.refusal.details;
      return typeof table === 'string' ? this.sit(caller, table, command) : undefined;
    }
  }

  private async openUnlisted(caller: Caller, command: Join): Promise<Seating> {
    for (let tries = 0; ; tries++) {
      const seating = await this.tryTable(caller, codeFrom(command.who.id, tries), command);
      if (seating) return seating;
    }
  }

  /** Nodes that find no open table all try the same new one, so those who come together sit together. */
  private async quickMatch(caller: Caller, command: Join): Promise<Seating> {
    const game = this.served.game.name;
    const newest = { index: 'byNumber', where: { game }, sort: { number: -1 }, limit: 1 } as const;
    const last = await caller.query(this.rows.find({ ...newest, select: ['number'] }), { step: true });
    const where = { game, listed: true, status: 'OPEN' };
    const oldest = { index: 'byStatus', where, sort: { sortKey: 1 }, limit: largestPage } as const;
    const open = await caller.query(this.rows.find(oldest), { step: true });
    // A whole page of deserted tables must not hide the one at which the last comer waits.
    const rows = open.length < largestPage ? open : [...open, ...last];
    for (const found of await Promise.all(
      rows.map(({ id }) => this.attended(caller, splitStreamName(id).id)),
    )) {
      const seating = found && (await this.tryOpen(caller, found, command));
      if (seating) return seating;
    }
    for (let number = (last[0]?.number ?? 0) + 1; ; number++) {
      const seating = await this.tryTable(caller, codeFrom(game, number), command, number);
      if (seating) return seating;
    }
  }

  /** The table, unless it is deserted. One that cannot be read must not stop every quick match. */
  private async attended({ trusted, node }: Caller, id: string): Promise<Versioned<State> | undefined> {
    const { kind, attendance } = this.served;
    const found = await trusted.read(kind, id).catch((error: unknown) => {
      if (!(error instanceof Unreadable)) throw error;
    });
    if (!found) return undefined;
    const isRecent = node.now() < (found.state.table?.activeAt ?? 0) + desertedAfterMs;
    return isRecent || humans(found.state).some((sitter) => attendance.has(id, sitter.id))
      ? found
      : undefined;
  }

  private tryOpen(caller: Caller, found: Versioned<State>, command: Join): Promise<Seating | undefined> {
    const [{ served }, { id, state }] = [this, found];
    return served.unlessBroken(caller, found, () =>
      statusOf(served.game, state) === 'OPEN'
        ? this.tryTable(caller, id, command, state.table?.number)
        : undefined,
    );
  }

  private async inTurn<T>({ trusted }: Caller, work: () => Promise<T>): Promise<T> {
    const before = this.queue;
    let done!: () => void;
    this.queue = new Promise((resolve) => (done = resolve));
    try {
      await trusted.deadline.wait(bounded(before));
      return await work();
    } finally {
      done();
    }
  }

  /** Seats a sitter of a finished table at its rematch, whose code follows from its own, and gives that table. */
  async rematch(caller: Caller, given: string, seat: string | undefined, requestId?: string | null) {
    const { kind } = this.served;
    caller.permit.countJoin();
    const id = orThrow(kind.streamId(given));
    const command = await this.served.asSitter(caller, id, { type: 'rematch', fields: { seat } });
    for (let tries = 0; ; tries++) {
      const next = codeFrom(kind.name, id, tries);
      const old = await unlessRefused(
        () => caller.execute(kind, [id, next], command, requestId),
        'ALREADY_EXISTS',
      );
      if (old) return caller.trusted.read(kind, old.state.table?.next ?? next);
    }
  }
}
