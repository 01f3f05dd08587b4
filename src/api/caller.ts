import * as fields from '#contract/fields.ts';
import type { Outcome, StreamKind, Typed, Unchecked, Versioned } from '#contract/kind.ts';
import { orThrow, Refusal, Refused, refusedAs } from '#contract/refusal.ts';
import type { Query, RowReader } from '#database/row-reader.ts';
import type { OtherStream } from '#engine/write/pending.ts';
import { audienceOf, commandGuard, readGuard, type Place } from './access/guards.ts';
import { needs } from './access/needs.ts';
import { Permit } from './access/permit.ts';
import type { Policy, Scope } from './access/policy.ts';
import type { Dependencies } from './live/dependencies.ts';
import type { Followed } from './live/stream-source.ts';
import { Deadline } from './deadline.ts';
import type { Payer } from '#engine/payer.ts';
import type { ReadTurns } from './read-limits.ts';
import { checkRequestId, Trusted, type Powers } from './trusted.ts';

/** About what a read of a table costs Prisma and the database. */
const queryMs = 1;

/** What every resolver is given. Below a subscription the caller is `anyone`: subscribers share that execution. */
export interface Context {
  readonly caller: Caller;
}

/** A caller, a `Trusted` or the engine. */
export type Reader = Pick<Caller, 'read'>;

/** Reads the arguments of `grant`. May throw `Refused`. */
export type ScopeReader = (caller: Caller, id: string, seat: string | undefined) => Promise<Scope>;

/** A kind of stream, with who may use it. */
export interface GuardedKind {
  readonly kind: StreamKind;
  readonly policy?: Policy;
  /** With it, the kind is a value of the enum `Game`, which clients give to `events` and `grant`. */
  readonly scope?: ScopeReader;
  /** Where its scopes have an `occupant`: the id of the stream that has this one now. */
  readonly whereIs?: (caller: Caller, occupant: string) => Promise<string | undefined>;
}

/** A page of the games of a person with these ids, as JSON data for their download. */
export type HistoryPage = (
  caller: Caller,
  ids: readonly [string, ...string[]],
  after: string | undefined,
) => Promise<{ games: object[]; next: string | undefined }>;

/** One of a person's games, or their place in a league or a tournament. */
export interface Played {
  /** As an erasure's `Bearer` has it. */
  readonly what: string;
  /** In no language: a score, or names. */
  readonly text: string;
  readonly at?: Date;
}

/** What a game keeps of people. */
export interface History {
  /** Gives a person the finished games of a name that are nobody's yet, and says how many. */
  give?(caller: Caller, gift: { name: string; person: string; requestId: string }): Promise<number>;
  /** Takes from a person the games that `give` gave them under this request id, and says how many. */
  takeBack?(caller: Caller, gift: { person: string; requestId: string }): Promise<number>;
  /** The newest of each sort that name these ids, up to `most` of each. */
  latest(caller: Caller, ids: readonly [string, ...string[]], most: number): Promise<Played[]>;
  /** The download's list that has the module's name. */
  readonly page?: HistoryPage;
  /** The download's other lists, by name. */
  readonly lists?: Readonly<Record<string, HistoryPage>>;
}

/** What any call may know of the node that serves it. */
export interface NodeFacts {
  /** The kinds of stream that it serves, by name. */
  readonly kinds: ReadonlyMap<string, GuardedKind>;
  /** Of the served modules that have one, by name. */
  readonly histories: ReadonlyMap<string, History>;
  /** The venue's, in which every day begins. */
  readonly timeZone: string;
  /** Each module's, by its name. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** Game time. */
  readonly now: () => number;
}

export interface Services extends NodeFacts, Powers {
  readonly rows: RowReader;
  readonly turns: ReadTurns;
}

/**
 * One client's way to the games. Each stream that it reads, follows or changes passes that stream's guard. Ids are taken
 * as the client spelt them. A refusal is thrown as `Refused`.
 */
export class Caller {
  readonly node: NodeFacts;
  private readonly deadline: Deadline;
  private scans = 0;
  private bypass: Trusted | undefined;

  constructor(
    private readonly services: Services,
    readonly permit: Permit,
    readonly payer: Payer,
    private readonly dependencies?: Dependencies,
    /** Whether nobody is waiting for the answer any more. */
    readonly gone?: () => boolean,
  ) {
    this.node = services;
    this.deadline = new Deadline(payer);
  }

  get trusted(): Trusted {
    return (this.bypass ??= new Trusted(this.services, this.deadline, this.dependencies));
  }

  /** A caller with no secret, who tells `dependencies` of every read. */
  anyone(dependencies?: Dependencies, payer = this.payer): Caller {
    const { terms } = this.permit;
    const permit = new Permit(
      terms.open ? { kind: 'operator' } : { kind: 'nobody', reason: 'missing' },
      terms,
    );
    return new Caller(this.services, permit, payer, dependencies);
  }

  /**
   * Several ids are for a command that changes them all at once. Access is judged for `judgedAt` alone, so the rules must
   * refuse any other stream that the caller could not mean.
   */
  async execute<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    ids: string | readonly [string, ...OtherStream[]],
    command: NoInfer<C | Unchecked<C>>,
    requestId?: string | null,
    judgedAt = typeof ids === 'string' ? ids : ids[0],
  ): Promise<Outcome<S, E>> {
    needs.writerOrSitter(this.permit);
    const [id, ...others] = typeof ids === 'string' ? [ids] : ids;
    const place = this.place(kind, id);
    let judged = kind.check(command);
    if (judged instanceof Refusal && judged.details.reason === fields.illegible)
      judged = fields.sparing((await this.trusted.load(kind, place.id)).state, () => kind.check(command));
    const checked = orThrow(judged);
    const outcome = this.services.engine.execute<S, C, E>(kind, place.id, checked, {
      together:
        others.length > 0
          ? others.map((other) =>
              typeof other === 'string' ? this.place(kind, other) : this.place(other.kind, other.id),
            )
          : undefined,
      guard: commandGuard(this.permit, judgedAt === id ? place : this.place(kind, judgedAt), checked),
      requestId: checkRequestId(requestId),
    });
    return await this.deadline.wait(outcome);
  }

  /** Whether access would let this caller give a command to a stream that it has read. */
  may<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    { id, state }: Versioned<S>,
    command: NoInfer<C>,
  ): boolean {
    try {
      needs.writerOrSitter(this.permit);
      return !commandGuard(this.permit, this.place(kind, id), command)?.(state);
    } catch (error) {
      if (refusedAs(error, 'FORBIDDEN', 'UNAUTHENTICATED')) return false;
      throw error;
    }
  }

  /** The state with every write acknowledged so far. A stream with no events is at version 0. */
  async read<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
  ): Promise<Versioned<S>> {
    const place = this.place(kind, id);
    const guard = readGuard(this.permit, place);
    const current = await this.trusted.load(kind, place.id);
    orThrow(guard?.(current.state));
    await this.goOn();
    return current;
  }

  /** What a subscription's source needs in order to follow a stream. Where its view depends on who looks, `viewer` says who. */
  follow<S, C extends Typed, E extends Typed>(
    kind: StreamKind<S, C, E>,
    id: string,
    viewer = '',
  ): Followed<S> {
    const place = this.place(kind, id);
    const guard = readGuard(this.permit, place);
    const audience = (guard ? audienceOf(this.permit, place) : '') + viewer;
    return { engine: this.services.engine, kind, id: place.id, guard, audience };
  }

  /** Reads a table in its turn, for a field whose need covers that list. One `step` of a longer call shares its deadline. */
  async query<T>(query: Query<T>, { step = false } = {}): Promise<T> {
    this.dependencies?.readUnwatched();
    this.payer.charge(queryMs);
    const reading = this.services.turns.list(this, () => query(this.services.rows));
    const found = await (step ? this.deadline.wait(reading) : reading);
    await this.goOn();
    return found;
  }

  /** Runs work whose queries grow with the history, in its turn. A download that has `begun` is never turned away. */
  async scan<T>(work: () => Promise<T>, { begun = false } = {}): Promise<T> {
    this.scans += 1;
    const scanning = this.services.turns.scan(this.payer.account, work, begun);
    const found = await scanning.finally(() => (this.scans -= 1));
    if (this.gone?.()) throw new Refused(new Refusal('UNAVAILABLE', 'The client has gone.'));
    await this.goOn();
    return found;
  }

  /** A scan holds the turn that all others wait for, so it does not wait for its payer's as well. */
  private goOn(): Promise<void> | undefined {
    if (this.scans === 0) return this.payer.turn();
    this.payer.resume();
    return undefined;
  }

  private place(kind: StreamKind, id: string): Place {
    return placeOf(this.node, kind.name, id);
  }
}

export const notServed = (game: string) =>
  new Refusal('NOT_FOUND', `This server does not serve ${game}.`, { game });

export const servedKind = ({ kinds }: NodeFacts, game: string) => orThrow(kinds.get(game) ?? notServed(game));

export function placeOf(node: NodeFacts, game: string, id: string): Place {
  const { kind, policy = {} } = servedKind(node, game);
  return { kind, id: orThrow(kind.streamId(id)), policy };
}
