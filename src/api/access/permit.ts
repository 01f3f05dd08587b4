import { Refused, type Refusal } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { isOwnSeat, type Grant, type Holder, type Lack, type Standing } from './grant.ts';
import type { IsCaller } from './policy.ts';

/** What is the same for every operation on a node. */
export interface Terms {
  /** There is no key, so everyone is the operator. */
  readonly open: boolean;
  readonly privateReads: boolean;
  readonly privateHistory: boolean;
  readonly standing: Standing;
  readonly now: () => number;
  /** Throws `Refused` where an address has joined too many tables of late. */
  readonly countJoin: (address: string) => void;
}

/** Who is calling, for one operation. `needs.ts` and `guards.ts` say what they may do. */
export class Permit {
  /** Set where the caller counts as nobody. */
  readonly lack: Lack | undefined;
  /** The caller's tokens: none for the operator, and none for nobody. */
  readonly grants: readonly Grant[];
  /** Whether a read has needed the token, so that it may not outlast it. */
  private relied = false;

  constructor(
    holder: Holder,
    readonly terms: Terms,
    /** Set where the request may read, but came in a way that must not write. */
    readonly writesRefused?: Refusal,
    private readonly address = '',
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
    return (id) => id != null && this.terms.standing.personNow(id) === this.person;
  }

  /** Whether the caller is the operator or the desk. */
  get runs(): boolean {
    const [grant] = this.grants;
    return grant ? grant.role === 'DESK' : !this.lack;
  }

  /** Whether the caller reads all that the operator can. */
  get readsAll(): boolean {
    return this.runs || this.grants[0]?.role === 'READER';
  }

  /** For a read that takes a secret in force. A subscription then ends when its token does. */
  rely(): void {
    this.relied = true;
    if (this.lack) throw new Refused(shared.unauthenticated(this.lack));
  }

  /** The first token of a caller who may write at all, or undefined for the operator, and for a stranger who is let in. */
  toWrite({ orStranger = false } = {}): Grant | undefined {
    if (this.writesRefused) throw new Refused(this.writesRefused);
    if (this.lack && !(orStranger && this.lack === 'missing'))
      throw new Refused(shared.unauthenticated(this.lack));
    return this.grants[0];
  }

  /** Counts a join against the caller's address, unless they have shown the key or the desk's token. */
  countJoin(): void {
    if (this.terms.open || !this.runs) this.terms.countJoin(this.address);
  }

  /** Whether someone else's grant is still in force. */
  inForce(grant: Grant): boolean {
    return this.endOf([grant], true) === undefined;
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
        if (lack) throw new Refused(shared.unauthenticated(lack));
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

  private lackOf(grants: readonly Grant[]): Lack | undefined {
    // A token with no record would be in no list, so nobody would know to revoke it.
    const unknown = grants.some(
      (grant) => !isOwnSeat(grant) && this.terms.standing.madeAt(grant) === undefined,
    );
    return this.endOf(grants, true) ?? (unknown ? 'wrong' : undefined);
  }

  private endOf(grants: readonly Grant[], expires: boolean): Lack | undefined {
    const { standing, now } = this.terms;
    if (expires && grants.some(({ expiresAt }) => expiresAt <= now())) return 'expired';
    return grants.some((grant) => standing.ended(grant)) ? 'revoked' : undefined;
  }
}
