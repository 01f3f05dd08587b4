import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { Config } from '#config.ts';
import { Refusal } from '#contract/refusal.ts';
import { quote } from '#contract/fields.ts';
import { anyReader, hostFits, isAmong } from '#input/origins.ts';
import { forwardingRefusal, isLoopback } from './exposure.ts';

const forbidden = (reason: string, message: string) => new Refusal('FORBIDDEN', message, { reason });

/** Keeps a page on another site from using a visitor's browser to reach this server. */
export class SiteCheck {
  private readonly origins: readonly string[];
  private readonly anyoneReads: boolean;
  private readonly hostNames: readonly string[];
  private lastGoodHost: string | undefined;

  constructor(private readonly config: Config) {
    const own = config.publicUrl ? [config.publicUrl] : [];
    this.origins = [...config.origins.filter((origin) => origin !== anyReader), ...own];
    this.anyoneReads = config.origins.some((origin) => origin === anyReader);
    const names = this.origins.map((origin) => new URL(origin).hostname);
    this.hostNames = ['localhost', config.host, hostname().toLowerCase(), ...names];
  }

  /** Why a request may do nothing at all, if it may not. */
  refusal(headers: IncomingHttpHeaders): Refusal | undefined {
    const { origin, host } = headers;
    const forwarded = forwardingRefusal(this.config, headers);
    if (forwarded) return forwarded;
    // With a key, a rebound name gains a page nothing: a browser never sends the key by itself.
    if (!this.config.apiKey && !this.isOwnHost(host)) {
      return forbidden(
        'host',
        `This open server does not answer to the name ${quote(host)}. Name it in PLACAR_PUBLIC_URL.`,
      );
    }
    if (origin === undefined || this.anyoneReads || this.isAllowed(origin, host)) return undefined;
    return forbidden(
      'origin',
      `Pages on ${quote(origin)} may not call this server. Name that origin in PLACAR_ORIGINS.`,
    );
  }

  /** Why a request may only read. An image or a link sends no Origin, and GET /game/newgame writes. */
  writeRefusal(headers: IncomingHttpHeaders): Refusal | undefined {
    const { origin, referer, host } = headers;
    if (origin !== undefined) {
      if (this.isAllowed(origin, host)) return undefined;
      return forbidden(
        'origin',
        `Pages on ${quote(origin)} may only read. Name that origin in PLACAR_ORIGINS.`,
      );
    }
    const site = headers['sec-fetch-site'];
    if (site === 'same-origin' || site === 'none') return undefined;
    // Over plain HTTP a browser sends no Sec-Fetch-Site, and a page can withhold the Referer too. It
    // cannot withhold these two, which no scripting tool sends together.
    const browser =
      site !== undefined || (headers['user-agent']?.startsWith('Mozilla/') && 'accept-language' in headers);
    if (referer === undefined ? !browser : this.isAllowed(referer, host)) return undefined;
    return forbidden(
      'site',
      'A link or a page on another site may not change anything here. Send a POST, or use a tool such as curl.',
    );
  }

  private isAllowed(page: string, host: string | undefined): boolean {
    return (
      (host !== undefined && URL.parse(page)?.host === host.toLowerCase()) || isAmong(this.origins, page)
    );
  }

  /** Whether the name is one that nobody on the internet can point at this server. */
  private isOwnHost(host: string | undefined): boolean {
    if (host === undefined || host === this.lastGoodHost) return true;
    const name = URL.parse(`http://${host}`)?.hostname;
    if (name === undefined) return false;
    const local =
      !isLoopback(this.config.host) && (!name.includes('.') || /\.(local|internal|home\.arpa)$/.test(name));
    const own =
      local ||
      this.hostNames.some((pattern) => hostFits(pattern, name)) ||
      name.endsWith('.localhost') ||
      isIP(name.replace(/^\[|\]$/g, '')) !== 0;
    if (own) this.lastGoodHost = host;
    return own;
  }
}
