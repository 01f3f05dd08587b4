import { createHmac, hash, scryptSync, timingSafeEqual } from 'node:crypto';
import type { Grant, Holder } from './grant.ts';

const prefix = 'placar1';

/** None can be taken for another on a screen. Ten of them make 49 bits. */
const codeLetters = 'abcdefghjkmnpqrstuvwxyz23456789';

const digest = (text: string) => hash('sha256', text, 'buffer');

export const isToken = (authorization: unknown) =>
  typeof authorization === 'string' && authorization.includes(`${prefix}.`);

/**
 * The operator key, and the tokens that it signs. No token is stored, so one works on every node and through a
 * restart, and a new key ends them all.
 */
export class Secrets {
  /** Tells the grants of this key from those of an earlier one. It is too short to confirm a guess at the key. */
  readonly mark: string;
  private readonly keyDigest: Buffer;
  private readonly signingKey: Buffer;

  constructor(key: string) {
    this.keyDigest = digest(key);
    // A token lets its holder try guesses at the key offline. scrypt makes each guess slow.
    this.signingKey = scryptSync(key, prefix, 32);
    this.mark = hash('sha256', this.signingKey, 'hex').slice(0, 4);
  }

  tokenOf(grant: Grant): string {
    return this.sign(Buffer.from(JSON.stringify(grant)).toString('base64url'));
  }

  /** A secret that is short enough to type with a TV's remote control. The same seed gives the same one. */
  codeOf(seed: string): string {
    const bytes = createHmac('sha256', this.signingKey).update(`code ${seed}`).digest();
    return Array.from(bytes.subarray(0, 10), (byte) => codeLetters[byte % codeLetters.length]).join('');
  }

  /** Undefined unless this key signed the token. */
  grantIn(token: string): Grant | undefined {
    const claims = token.split('.', 2)[1] ?? '';
    if (!timingSafeEqual(digest(token), digest(this.sign(claims)))) return undefined;
    return JSON.parse(Buffer.from(claims, 'base64url').toString()) as Grant;
  }

  /** Who sent this Authorization value. Whether a token has ended is left for each operation to check. */
  identify(authorization: unknown): Holder {
    if (authorization == null || authorization === '') return { kind: 'nobody', reason: 'missing' };
    const secret = typeof authorization === 'string' ? authorization.trim().replace(/^bearer\s+/i, '') : '';
    if (timingSafeEqual(digest(secret), this.keyDigest)) return { kind: 'operator' };
    const [first, ...more] = secret.split(',', 3).map((token) => this.grantIn(token.trim()));
    const [second] = more;
    if (first && more.length === 0) return { kind: 'token', grants: [first] };
    if (first && !first.person && second?.person && more.length === 1)
      return { kind: 'token', grants: [first, second] };
    return { kind: 'nobody', reason: 'wrong' };
  }

  private sign(claims: string): string {
    return `${prefix}.${claims}.${createHmac('sha256', this.signingKey).update(claims).digest('base64url')}`;
  }
}

let keyless: Secrets | undefined;

/** Signs the seats' tokens of a server with no key. They only say who is who, since anyone there may do anything. */
export const openSecrets = () => (keyless ??= new Secrets(''));
