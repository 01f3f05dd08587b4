import { placar } from './placar.ts';
import { forget, fragment, isLastToken, keepGivenToken } from './secret.ts';
import { stored } from './storage.ts';

/** A page may change its address as it runs, as a keypad does that follows its party. */
const endedItem = () => `placar.ended ${location.pathname}`;

/** Why this page lost its link or key, if it did: "expired", "revoked" or "wrong". The tab keeps it through the reload. */
export const whyEnded = () => stored('sessionStorage', endedItem());

export const dismissEnded = () => void stored('sessionStorage', endedItem(), null);

if (fragment.has('token')) dismissEnded();

function drop(secret: string, reason: string): void {
  if (reason === 'wrong' && isLastToken(secret)) return;
  forget(secret);
  stored('sessionStorage', endedItem(), reason);
  // Where storage is switched off, the reload would lose the reason.
  if (whyEnded() !== null) location.reload();
}

/** Watches the page's secrets. One that ends is forgotten, and the page is loaded again with what is left. */
export const watchSecrets = () => placar.watchTokens({ accepted: keepGivenToken, ended: drop });
