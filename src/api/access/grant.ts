import type { Scope } from './policy.ts';

export const roles = ['DESK', 'READER', 'INVITATION'] as const;

export type Role = (typeof roles)[number];

/** What a token says. It has one of `game`, `person` and `role`, or only a `page`. Tokens are signed with these names. */
export interface Grant extends Scope {
  readonly id: string;
  /** The kind of stream that its scope is in. */
  readonly game?: string | undefined;
  readonly readOnly?: true | undefined;
  /** Beside `readOnly`: its holder may enter the place, and is then given a seat. */
  readonly entry?: true | undefined;
  readonly person?: string | undefined;
  readonly role?: Role | undefined;
  /** Beside `readOnly`: the address of the page that its screen shows. */
  readonly page?: string | undefined;
  /** Milliseconds since 1970. The oldest tokens do not say it, so ask `Standing.madeAt`. */
  readonly at?: number | undefined;
  /** Milliseconds since 1970. */
  readonly expiresAt: number;
}

/** Why a caller counts as nobody. */
export type Lack = 'missing' | 'wrong' | 'expired' | 'revoked';

export type Holder =
  | { readonly kind: 'operator' }
  /** A call may carry a personal link beside another token. */
  | { readonly kind: 'token'; readonly grants: readonly [Grant] | readonly [Grant, Grant] }
  | { readonly kind: 'nobody'; readonly reason: Lack };

/** What every node knows of grants and people without a read. */
export interface Standing {
  /** Whether the grant was revoked, or its person erased. Throws `Refused` where that cannot be known. */
  ended(grant: Pick<Grant, 'id' | 'person'>): boolean;
  /** When a grant was made, or undefined where this database has no record of it. */
  madeAt(grant: Pick<Grant, 'id' | 'at'>): number | undefined;
  /** Resolves once `ended` knows every revocation that has been stored. */
  catchUp(): Promise<void>;
  /** The id that a person has after any merges. */
  personNow(id: string): string;
  /** Calls `changed` whenever a grant may have ended, until the function that it gives is called. */
  listen(changed: () => void): () => void;
}

/** Whether a join gave it. Its table's events are then its only record. */
export const isOwnSeat = ({ id, sitter }: Grant) => id === sitter;

/** Whether a token is for all of one place, as a secretary's is. A party's is not. */
export const isForWholePlace = ({ place, seat, readOnly }: Pick<Grant, 'place' | 'seat' | 'readOnly'>) =>
  place !== undefined && seat === undefined && !readOnly;
