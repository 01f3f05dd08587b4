import type { Typed } from '#contract/kind.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import type { Grant, Holder, Lack, Standing } from './grant.ts';
import type { IsCaller, Policy } from './policy.ts';
import { forbidden, unauthenticated } from './refusals.ts';

/** A condition that only a stream's state can settle. */
export type Guard = (state: unknown) => Refusal | undefined;

/** One stream, as access is judged for it. */
export interface Place {
  readonly kind: string;
  readonly id: string;
  readonly policy: Policy;
}

/** What a read that spans streams shows: games in play, past games, one person's past, or what only staff see. */
export type Reach = 'live' | 'history' | 'staff' | { readonly person: string };

/** What is the same for every operation on a node. */
export interface Terms {
  readonly privateReads: boolean;
  readonly privateHistory: boolean;
  readonly standing: Standing;
  readonly now: () => number;
}

const refuse = (reason: Parameters<typeof forbidden>[0]) => new Refused(forbidden(reason));

/** The one access check: what the holder of a secret may do, in one operation. It throws `Refused`. */
export class Permit {
  /** Set where the caller counts as nobody. */
  readonly lack: Lack | undefined;
  /** The caller's tokens: none for the operator, and none for nobody. */
  readonly grants: readonly Grant[];
  /** Whether a read has needed the token, so that it may not outlast it. */
  private relied = false;

  constructor(
    holder: Holder,
    private readonly terms: Terms,
    /** Set where the request may read, but came in a way that must not write. */
    private readonly writesRefused?: Refusal,
  ) {
    const grants = holder.kind === 'token' ? holder.grants : [];
    this.lack = holder.kind === 'nobody' ? holder.reason : this.lackOf(grants);
    this.grants = this.lack ? [] : grants;
  }

  /** The id that the person of the caller's link has now. */
  get person(): string | undefined {
    const person = this.grants.at(-1)?.person;
    return person && this.terms.standing.personNow(person);
  }

  get isCaller(): IsCaller {
    return (id) => id !== undefined && this.terms.standing.personNow(id) === this.person;
  }

  /** Whether the caller reads all that the operator can. */
  get readsAll(): boolean {
    return this.runs || this.grants[0]?.role === 'READER';
  }

  /** The same for all callers to whom `toRead` gives the same guard. */
  get audience(): string {
    const { id, game = '', place = '', occupant = '', seat } = this.grants[0] ?? {};
    return [this.lack, game, place, occupant, seat && id, this.person].join(' ');
  }

  ofOperator(): Permit {
    return new Permit({ kind: 'operator' }, this.terms, this.writesRefused);
  }

  ofNobody(): Permit {
    return new Permit({ kind: 'nobody', reason: 'missing' }, this.terms);
  }

  /** Whether someone else's grant is still in force. */
  inForce(grant: Grant): boolean {
    return this.endOf([grant], true) === undefined;
  }

  /** Resolves once `inForce` also knows of a revocation that another node has only just stored. */
  catchUp(): Promise<void> {
    return this.terms.standing.catchUp();
  }

  /** Whether the caller's token is for a screen with this page, which shows a list and is of no one place. */
  shows(page: string): boolean {
    const [grant] = this.grants;
    const shows = grant?.game === undefined && grant?.page?.split('?')[0] === page;
    this.relied ||= shows;
    return shows;
  }

  /** Calls `end` when a subscription loses its token, until the function that it gives is called. */
  watch(end: (why: unknown) => void): () => void {
    const { grants, relied, terms } = this;
    if (grants.length === 0) return () => undefined;
    let timer: NodeJS.Timeout | undefined;
    const check = () => {
      clearTimeout(timer);
      try {
        const lack = this.endOf(grants, relied);
        if (lack) throw unauthenticated(lack);
        const leftMs = Math.min(...grants.map(({ expiresAt }) => expiresAt)) - terms.now();
        if (relied) timer = setTimeout(check, Math.min(leftMs, 2 ** 31 - 1));
      } catch (error) {
        end(error);
      }
    };
    timer = setTimeout(check);
    const stop = terms.standing.listen(check);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }

  /** For what needs any secret that is in force. */
  toHold(): void {
    this.relied = true;
    if (this.lack) throw unauthenticated(this.lack);
  }

  /** Comes before any look at the input, so that a stranger learns nothing from a write. */
  toWrite(): void {
    const { readOnly, role } = this.writer() ?? {};
    if (role === 'INVITATION') throw refuse('invitation');
    if ((readOnly && !this.person) || role === 'READER') throw refuse('read-only');
  }

  /** For the operator and the desk. */
  toRun(): void {
    this.toWrite();
    if (!this.runs) throw refuse('operator');
  }

  /** As `toRun`, for what only reads. */
  toStaff(): void {
    this.toHold();
    if (!this.runs) throw refuse('operator');
  }

  toOperate(): void {
    this.toWrite();
    if (this.grants.length > 0) throw refuse('key');
  }

  /** The desk puts anything on a screen, and a token for a whole place that place. */
  toShow({ game, place }: Pick<Grant, 'game' | 'place'>): void {
    this.toWrite();
    const [own] = this.grants;
    const whole = own?.place !== undefined && own.seat === undefined && !own.readOnly;
    if (!whole || own.game !== game || own.place !== place) this.toRun();
  }

  /** Gives the caller's invitation. */
  toRegister(): Grant {
    const grant = this.writer();
    if (grant?.role !== 'INVITATION') throw refuse('uninvited');
    return grant;
  }

  /** Gives the caller's entry token, or undefined for the operator and the desk, who need none. */
  toEnter(kind: string, id: string): Grant | undefined {
    const grant = this.writer();
    if (this.runs) return undefined;
    if (!grant?.entry) throw refuse('no-entry');
    if (grant.game !== kind || grant.place !== id) throw refuse('place');
    return grant;
  }

  toName(person: string): void {
    this.toWrite();
    if (!this.runs && !this.isCaller(person)) throw refuse('naming');
  }

  toCommand(place: Place, command: Typed): Guard | undefined {
    const { policy } = place;
    const rank = policy.ranks[command.type] ?? 'operator';
    if (rank === 'operator') this.toOperate();
    const [grant] = this.grants;
    if (!grant || this.runs || (this.person && policy.openTo?.(this.isCaller, command))) return undefined;
    if (rank === 'desk') throw refuse('operator');
    const acts = (seat: string, state: unknown) => rank === 'seat' && policy.actsAs(seat, command, state);
    const { seat, readOnly } = grant;
    const barred = readOnly ? 'read-only' : seat !== undefined && rank === 'place' ? 'seat' : undefined;
    const allowed = this.either(
      this.within(grant, place, barred, acts),
      rank === 'seat' ? (state) => this.seats(policy, state).some((each) => acts(each, state)) : undefined,
    );
    return (state) =>
      allowed?.(state) ?? policy.reserved?.(command, state, { scope: grant, isCaller: this.isCaller });
  }

  /** For what the caller may know of the server and of their own token. */
  toKnock(): void {
    if (this.terms.privateReads) this.toHold();
  }

  /** For what belongs to no one place, and gives nothing away about any. */
  toAsk(): void {
    this.toKnock();
    if (this.terms.privateReads && this.grants[0]?.role === 'INVITATION') throw refuse('invitation');
  }

  /** Whether `toList` would pass, for a list that shows less where it would not. */
  lists(reach: 'live' | 'history'): boolean {
    return this.isPublic(reach) || this.readsAll;
  }

  toList(reach: Reach): void {
    if (this.isPublic(reach)) return;
    this.toHold();
    if (this.readsAll) return;
    if (typeof reach === 'string' || !this.person) throw refuse('operator');
    if (!this.isCaller(reach.person)) throw refuse('person');
  }

  /** For a list that a club's members share, which a personal link reads on a private server too. */
  toShare(reach: 'live' | 'history'): void {
    this.toList(this.person ? { person: this.person } : reach);
  }

  toRead(place: Place): Guard | undefined {
    const { privateReads, privateHistory, now } = this.terms;
    const { policy } = place;
    if (!privateReads && !(privateHistory && policy.isPast)) return undefined;
    this.toAsk();
    if (this.readsAll) return undefined;
    const [grant] = this.grants;
    const own = grant ? this.within(grant, place) : unauthenticated(this.lack ?? 'missing').refusal;
    const plays = (state: unknown) => this.seats(policy, state).length > 0;
    if (privateReads) return this.either(own, plays);
    const guard = own instanceof Refusal ? () => own : own;
    return (state) => (policy.isPast?.(state, now()) && !plays(state) ? guard?.(state) : undefined);
  }

  seesEveryEvent({ kind, id, policy }: Place): boolean {
    const hides =
      policy.privateUpTo !== undefined || (policy.pastUpTo !== undefined && this.terms.privateHistory);
    if (!hides || this.readsAll) return true;
    const [grant] = this.grants;
    return grant?.game === kind && grant.place === id && grant.seat === undefined && !grant.entry;
  }

  /** The refusal of events that only `seesEveryEvent` allows. */
  privateEvents(upTo: number): Refused {
    const message = `Events up to version ${upTo} are of an earlier game, and need the operator key. Ask for those after ${upTo}.`;
    const code = this.lack ? 'UNAUTHENTICATED' : 'FORBIDDEN';
    return new Refused(new Refusal(code, message, { reason: 'earlier-game', after: upTo }));
  }

  private get runs(): boolean {
    const [grant] = this.grants;
    return grant ? grant.role === 'DESK' : !this.lack;
  }

  private isPublic(reach: Reach): boolean {
    const { privateReads, privateHistory } = this.terms;
    return !privateReads && reach !== 'staff' && (reach === 'live' || !privateHistory);
  }

  private lackOf(grants: readonly Grant[]): Lack | undefined {
    // A token with no record would be in no list, so nobody would know to revoke it.
    const unknown = grants.some((grant) => this.terms.standing.madeAt(grant) === undefined);
    return this.endOf(grants, true) ?? (unknown ? 'wrong' : undefined);
  }

  private endOf(grants: readonly Grant[], expires: boolean): Lack | undefined {
    const { standing, now } = this.terms;
    if (expires && grants.some(({ expiresAt }) => expiresAt <= now())) return 'expired';
    return grants.some((grant) => standing.ended(grant)) ? 'revoked' : undefined;
  }

  /** The first token of a caller who may write at all, or undefined for the operator. */
  private writer(): Grant | undefined {
    if (this.writesRefused) throw new Refused(this.writesRefused);
    if (this.lack) throw unauthenticated(this.lack);
    return this.grants[0];
  }

  private seats(policy: Policy, state: unknown): readonly string[] {
    return this.person ? (policy.seatsOf?.(this.isCaller, state) ?? []) : [];
  }

  /** What a token's scope allows in a place: a refusal where the state cannot change it. */
  private within(
    grant: Grant,
    { kind, id, policy }: Place,
    barred?: 'read-only' | 'seat',
    acts?: (seat: string, state: unknown) => boolean,
  ): Guard | Refusal | undefined {
    const { game, place, occupant, person, seat } = grant;
    if (person) return forbidden('person');
    const seated = (own: string | undefined, state: unknown) =>
      own !== undefined && acts?.(own, state) === false ? forbidden('seat') : undefined;
    if (game !== kind || (occupant === undefined && place !== id)) {
      if (game === undefined || !policy.inherited) return forbidden('place');
      return (state) => {
        const here = policy.inherited?.({ game, place, seat }, state);
        if (!here) return forbidden('place');
        return barred ? forbidden(barred) : seated(here.seat, state);
      };
    }
    if (barred) return forbidden(barred);
    if (occupant === undefined && seat !== undefined && policy.seatsSince) {
      const madeAt = this.terms.standing.madeAt(grant) ?? 0;
      return (state) =>
        madeAt < (policy.seatsSince?.(state) ?? 0) ? forbidden('earlier-party') : seated(seat, state);
    }
    if (occupant === undefined && !acts) return undefined;
    return (state) =>
      occupant !== undefined && policy.occupant?.(state) !== occupant
        ? forbidden('occupant')
        : seated(seat, state);
  }

  /** Allows what the token's scope does, and what the caller's person may do besides. */
  private either(
    scoped: Guard | Refusal | undefined,
    asPerson: ((state: unknown) => boolean) | undefined,
  ): Guard | undefined {
    if (scoped && this.person && asPerson)
      return (state) => (asPerson(state) ? undefined : scoped instanceof Refusal ? scoped : scoped(state));
    if (scoped instanceof Refusal) throw new Refused(scoped);
    return scoped;
  }
}
