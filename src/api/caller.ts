import type { JournalEraser } from '#database/erasure/journal-eraser.ts';
import type { Survey } from '#database/erasure/survey.ts';
import type { Target } from '#database/erasure/target.ts';
import type { Query, RowReader } from '#database/row-reader.ts';
import type { Engine } from '#engine/engine.ts';
import type { Outcome, StreamKind, Typed, Unchecked, Versioned } from '#contract/kind.ts';
import { orThrow, Refusal, Refused, refusedAs } from '#contract/refusal.ts';
import * as fields from '#contract/fields.ts';
import type { Permit, Place, Reach } from './access/permit.ts';
import type { Policy, Scope } from './access/policy.ts';
import { forbidden } from './access/refusals.ts';
import type { Secrets } from './access/secrets.ts';
import type { Dependencies } from './live/dependencies.ts';
import { EventSource } from './live/event-source.ts';
import { HostedSource } from './live/hosted-source.ts';
import { ListSource, type Listing, type ListUpdate } from './live/list-source.ts';
import type { Source } from './live/source.ts';
import { StateSource } from './live/state-source.ts';
import type { Followed } from './live/stream-source.ts';
import { Patience } from './patience.ts';
import { publicEvents, type GameEvent } from './public-events.ts';
import { StateBudget, type ReadTurns } from './read-limits.ts';

/** What every resolver is given. Below a subscription the caller is `anyone`: subscribers share that execution. */
export interface Context {
  readonly caller: Caller;
}

/** Reads the arguments of `grant`. May throw `Refused`. */
export type ScopeReader = (caller: Caller, id: string, seat: string | undefined) => Promise<Scope>;

/** A kind of stream, with who may use it. */
export interface GuardedKind {
  readonly kind: StreamKind;
  readonly policy: Policy;
  /** With it, the kind is a value of the enum `Game`, which clients give to `events` and `grant`. */
  readonly scope?: ScopeReader;
}

/** A page of the games of a person with these ids, as JSON data for their download. */
export type HistoryPage = (
  caller: Caller,
  ids: readonly [string, ...string[]],
  after: string | undefined,
) => Promise<{ games: object[]; next: string | undefined }>;

/** What a game keeps of people. */
export interface History {
  /** Gives a person the finished games of a name that are nobody's yet, and says how many. */
  give(
    caller: Caller,
    gift: { name: string; person: string; requestId: string | undefined },
  ): Promise<number>;
  readonly page: HistoryPage;
  /** The download's other lists, by name. */
  readonly lists?: Readonly<Record<string, HistoryPage>>;
}

export interface Services {
  readonly engine: Engine;
  readonly rows: RowReader;
  readonly turns: ReadTurns;
  /** The kinds of stream that this process serves, by name. */
  readonly kinds: ReadonlyMap<string, GuardedKind>;
  /** Of the served modules that have one, by name. */
  readonly histories: ReadonlyMap<string, History>;
  readonly eraser: Pick<JournalEraser, 'preview'>;
  readonly timeZone: string;
  /** Undefined on an open server. */
  readonly secrets: Secrets | undefined;
}

/**
 * One client's way to the games, and the only one that resolvers and routes have, so every path passes the
 * same access check. Ids are taken as the client spelt them. A refusal is thrown as `Refused`.
 */
export class Caller {
  private budget: StateBudget | undefined;

  constructor(
    private readonly services: Services,
    readonly permit: Permit,
    private readonly patience = new Patience(),
    /** Told of every read, where this caller makes a subscription's result. */
    private readonly dependencies?: Dependencies,
  ) {}

  /** Whether the server has no key, so that everyone is its operator. */
  get onOpenServer(): boolean {
    return !this.services.secrets;
  }

  /** The venue's, in which every day begins. */
  get timeZone(): string {
    return this.services.timeZone;
  }

  get histories(): ReadonlyMap<string, History> {
    return this.services.histories;
  }

  /** FORBIDDEN on an open server, which has no tokens. */
  get secrets(): Secrets {
    return orThrow(this.services.secrets ?? forbidden('open'));
  }

  /** A caller who may do anything, for the steps of a call that has passed a check of its own. */
  vouched(): Caller {
    return new Caller(this.services, this.permit.ofOperator(), this.patience, this.dependencies);
  }

  /** A caller with no secret. */
  anyone(dependencies?: Dependencies): Caller {
    const permit = this.onOpenServer ? this.permit.ofOperator() : this.permit.ofNobody();
    return new Caller(this.services, permit, undefined, dependencies);
  }

  /** For doing at once what a task would do anyway, with commands that no client can give. It checks nothing. */
  asServer(): Pick<Engine, 'read' | 'execute' | 'events'> {
    const [{ engine }, { patience }] = [this.services, this];
    return {
      read: (kind, id) => this.current(kind, id),
      execute: (...given) => patience.wait(engine.execute(...given)),
      events: (...given) => patience.wait(engine.events(...given)),
    };
  }

  /** Waits until this node knows of every revocation that has been stored. */
  hearOfRevocations(): Promise<void> {
    return this.patience.wait(this.permit.catchUp());
  }

  /** Game time. */
  now(): number {
    return this.services.engine.time.now();
  }

  kind(name: string): StreamKind {
    return this.served(name).kind;
  }

  /**
   * Several ids are for a command that changes them all at once. Access is judged for the first alone, or for `guest`
   * where the call was for a stream that the first hosts. So the rules must refuse any that the caller could not mean.
   */
  async execute<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    ids: string | readonly [string, ...string[]],
    command: NoInfer<C | Unchecked<C>>,
    requestId?: string | null,
    guest?: string,
  ): Promise<Outcome<S, E>> {
    this.permit.toWrite();
    const [id, ...others] = typeof ids === 'string' ? [ids] : ids;
    const place = this.place(kind, id);
    let judged = kind.check(command);
    if (judged instanceof Refusal && judged.details.reason === fields.illegible)
      judged = fields.sparing((await this.load(kind, place.id)).state, () => kind.check(command));
    const checked = orThrow(judged);
    const outcome = this.services.engine.execute<S, C, E>(kind, place.id, checked, {
      together: others.length > 0 ? others.map((other) => this.place(kind, other).id) : undefined,
      guard: this.permit.toCommand(
        guest === undefined || guest === id ? place : this.place(kind, guest),
        checked,
      ),
      requestId: checkRequestId(requestId),
    });
    return await this.patience.wait(outcome);
  }

  /** Whether access would let this caller give a command to a stream that it has read. */
  may<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    { id, state }: Versioned<S>,
    command: NoInfer<C>,
  ): boolean {
    try {
      this.permit.toWrite();
      return !this.permit.toCommand(this.place(kind, id), command)?.(state);
    } catch (error) {
      if (refusedAs(error, 'FORBIDDEN', 'UNAUTHENTICATED')) return false;
      throw error;
    }
  }

  /** For a command that is about to be given: whether one with this request id has changed the stream. */
  remembers(kind: StreamKind, id: string, requestId: string): Promise<boolean> {
    this.permit.toWrite();
    return this.patience.wait(this.services.engine.remembers(kind, this.place(kind, id).id, requestId));
  }

  /** The state with every write acknowledged so far. A stream with no events is at version 0. */
  async read<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
  ): Promise<Versioned<S>> {
    const place = this.place(kind, id);
    const guard = this.permit.toRead(place);
    const current = await this.load(kind, place.id);
    orThrow(guard?.(current.state));
    return current;
  }

  /** Reads a stream that is part of one that the caller has been allowed to read, as a match of its tournament. */
  readPart<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
  ): Promise<Versioned<S>> {
    return this.load(kind, id);
  }

  /** As `read`, but the host's state where the stream's game is kept on another. */
  async readHosted<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
  ): Promise<Versioned<S>> {
    const place = this.place(kind, id);
    const [guard, { hosting }] = [this.permit.toRead(place), place.policy];
    let current = await this.load(kind, place.id);
    const hostId = hosting?.hostOf(current.state);
    if (hostId !== undefined) {
      const host = await this.load(kind, hostId);
      // The two may have parted between the reads.
      current = hosting?.hosts(host.state, place.id) ? host : await this.load(kind, place.id);
    }
    orThrow(guard?.(current.state));
    return current;
  }

  /** The state that this node has, if any. It may be old and is not checked for access, so it only guides a command. */
  lastSeen<S, C extends Typed, E extends Typed>(kind: StreamKind<S, C, E>, given: string): S | undefined {
    const id = kind.streamId(given);
    return id instanceof Refusal ? undefined : this.services.engine.lastSeen(kind, id);
  }

  /**
   * Runs a read of a table in its turn. It checks no access. A read that is one `step` of a longer call shares that
   * call's patience.
   */
  query<T>(query: Query<T>, { step = false } = {}): Promise<T> {
    this.dependencies?.readUnwatched();
    const found = this.services.turns.list(this, () => query(this.services.rows));
    return step ? this.patience.wait(found) : found;
  }

  /** Runs work whose queries grow with the history, in its turn. A download that has `begun` is never turned away. */
  async scan<T>(reach: Reach, work: () => Promise<T>, { begun = false } = {}): Promise<T> {
    this.permit.toList(reach);
    return this.services.turns.scan(this, work, begun);
  }

  async events(kind: StreamKind, id: string, after: number, first: number): Promise<GameEvent[]> {
    const place = this.place(kind, id);
    const { from, upTo } = await this.visibleEvents(kind, place, after);
    const count = Math.min(first, upTo - from);
    const { engine, turns } = this.services;
    return count > 0
      ? publicEvents(kind, await turns.list(this, () => engine.events(kind, place.id, from, count)))
      : [];
  }

  /**
   * For a subscription's `subscribe`: the stream's state as `view` shows it, at once and after each
   * change, or its host's. `view` may throw `Refused`. Where it depends on who looks, `viewer` says who does.
   */
  follow<S, C extends Typed, E extends Typed, T>(
    kind: StreamKind<S, C, E>,
    id: string,
    view: (current: Versioned<S>) => T,
    viewer = '',
  ): Source<T> {
    const place = this.place(kind, id);
    const [shared, { hosting }] = [this.followed(kind, place), place.policy];
    const followed = { ...shared, audience: shared.audience + viewer };
    return hosting ? new HostedSource(followed, hosting, view) : new StateSource(followed, view);
  }

  /** What a source of a module's own needs in order to follow a stream that this caller may read. */
  toFollow<S, C extends Typed, E extends Typed>(kind: StreamKind<S, C, E>, id: string): Followed<S> {
    return this.followed(kind, this.place(kind, id));
  }

  async followEvents(kind: StreamKind, id: string, after: number): Promise<Source<GameEvent>> {
    const place = this.place(kind, id);
    return new EventSource(this.followed(kind, place), (await this.visibleEvents(kind, place, after)).from);
  }

  /** Every stream of a kind that is in use, then those that change. */
  followList<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    list: Listing<S> & { rows: Query<{ id: string }[]> },
  ): Source<ListUpdate<S>> {
    this.permit.toList('live');
    const ids = async () => (await this.query(list.rows, { step: true })).map(({ id }) => id);
    return new ListSource(this.services.engine, kind, list, ids);
  }

  /** What a token for this place, and for a seat in it, would be good for. */
  scope(kind: string, id: string, seat: string | undefined): Promise<Scope> {
    const { scope } = this.served(kind);
    if (!scope) throw notServed(kind);
    return scope(this, id, seat);
  }

  /** Where the names are that an erasure would take. */
  previewErasure(target: Target): Promise<Survey> {
    this.permit.toList('staff');
    return this.services.eraser.preview(target);
  }

  private load<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
  ): Promise<Versioned<S>> {
    return (this.budget ??= new StateBudget()).read(kind, () => this.current(kind, id));
  }

  private current<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
  ): Promise<Versioned<S>> {
    const { engine } = this.services;
    const read = () => this.patience.wait(engine.read(kind, id));
    return this.dependencies?.read<S>(engine, kind, id, read) ?? read();
  }

  private served(name: string) {
    const served = this.services.kinds.get(name);
    if (!served) throw notServed(name);
    return served;
  }

  private place(kind: StreamKind, id: string): Place {
    this.permit.toAsk();
    return { kind: kind.name, id: orThrow(kind.streamId(id)), policy: this.served(kind.name).policy };
  }

  private followed<S>(kind: StreamKind<S>, place: Place) {
    const guard = this.permit.toRead(place);
    return {
      engine: this.services.engine,
      kind,
      id: place.id,
      guard,
      audience: guard ? this.permit.audience : '',
    };
  }

  /** An `after` of 0 means "from the start", which is where this caller's view starts. */
  private async visibleEvents(
    kind: StreamKind,
    place: Place,
    after: number,
  ): Promise<{ from: number; upTo: number }> {
    const guard = this.permit.toRead(place);
    const seesAll = this.permit.seesEveryEvent(place);
    if (seesAll && !guard) return { from: after, upTo: Infinity };
    const { state, version } = await this.read(kind, place.id);
    const hidden = seesAll ? 0 : (place.policy.privateUpTo?.(state) ?? place.policy.pastUpTo?.(state) ?? 0);
    if (after > 0 && after < hidden) throw this.permit.privateEvents(hidden);
    return { from: Math.max(after, hidden), upTo: version };
  }
}

function notServed(game: string): Refused {
  return new Refused(new Refusal('NOT_FOUND', `This server does not serve ${game}.`, { game }));
}

export function checkRequestId(given: string | null | undefined): string | undefined {
  return given == null ? undefined : orThrow(fields.parse(fields.requestId, given, 'requestId'));
}
