import { createHash } from 'node:crypto';
import { framedBy, ownSockets } from '../pages.ts';

/** A browser hashes a script after it has made every line ending a line feed. */
function scriptHashes(html: string): string[] {
  return [...html.replace(/\r\n?/g, '\n').matchAll(/<!--[^]*?-->|<script\b[^>]*>([^]*?)<\/script\s*>/gi)]
    .flatMap(([, script]) => (script ? [script] : []))
    .map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
}

/**
 * The browser keeps the operator's key for this origin. So a game's page runs only its own files and the scripts that its
 * HTML file holds, never one that a player's text has put in, and it reaches no other server.
 */
export const gamePolicy = (host: string | undefined, origins: readonly string[], html = ''): string =>
  [
    "default-src 'self' data: blob:",
    ["script-src 'self' 'wasm-unsafe-eval'", ...scriptHashes(html)].join(' '),
    "style-src 'self' 'unsafe-inline'",
    `connect-src 'self' data: blob:${ownSockets(host)}`,
    "frame-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    framedBy(origins),
  ].join('; ');
