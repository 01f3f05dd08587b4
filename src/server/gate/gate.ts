import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import { isOwnSeat, type Holder, type Standing } from '#api/access/grant.ts';
import { Permit, type Terms } from '#api/access/permit.ts';
import { isToken, openSecrets, Secrets } from '#api/access/secrets.ts';
import { Caller, type Services } from '#api/caller.ts';
import { hasPrivateHistory, type Config } from '#config.ts';
import { orThrow, type Refusal } from '#contract/refusal.ts';
import { forwardingRefusal } from './exposure.ts';
import { RateLimit } from './rate-limit.ts';
import { SiteCheck } from './site-check.ts';

const joinsAMinute = 60;

/** Gives the caller of one operation on a socket, from its connection parameters. May throw `Refused`. */
export type SocketAdmission = (parameters: Readonly<Record<string, unknown>> | undefined) => Caller;

/** Where every request and every socket operation gets its `Caller`. Its methods may throw `Refused`. */
export class Gate {
  private readonly services: Services;
  private readonly sites: SiteCheck;
  private readonly rate: RateLimit;
  private readonly terms: Terms;
  private readonly trusted: ReturnType<typeof proxyAddress.compile> | undefined;

  constructor(
    private readonly config: Config,
    services: Omit<Services, 'secrets' | 'now'>,
    standing: Standing,
  ) {
    const now = () => services.engine.time.now();
    const joins = new RateLimit(config.rateLimit && joinsAMinute, 'joins', 'minute');
    this.terms = {
      open: config.apiKey === undefined,
      privateReads: config.private,
      privateHistory: hasPrivateHistory(config),
      standing,
      now,
      countJoin: (address) => joins.count(address),
    };
    this.services = {
      ...services,
      now,
      secrets: config.apiKey === undefined ? undefined : new Secrets(config.apiKey),
    };
    this.sites = new SiteCheck(config);
    this.rate = new RateLimit(config.rateLimit, 'operations', 'second');
    this.trusted = config.trustProxy.length > 0 ? proxyAddress.compile([...config.trustProxy]) : undefined;
  }

  admit(request: IncomingMessage): Caller {
    const { headers, method } = request;
    orThrow(this.sites.refusal(headers));
    const writesRefused = this.sites.writeRefusal(headers);
    // A page that may only read still sends its queries by POST.
    if (method !== 'GET' && method !== 'HEAD' && headers.origin === undefined) orThrow(writesRefused);
    return this.caller(this.clientOf(request), this.identify(headers.authorization), writesRefused);
  }

  /** Why a request may not even have a page, if it may not. */
  pageRefusal({ headers }: IncomingMessage): Refusal | undefined {
    return forwardingRefusal(this.config, headers);
  }

  admitSocket(request: IncomingMessage): SocketAdmission {
    orThrow(this.sites.refusal(request.headers));
    const client = this.clientOf(request);
    this.rate.count(client);
    const { authorization, origin } = request.headers;
    // A browser names the origin of every socket.
    const writesRefused = origin === undefined ? undefined : this.sites.writeRefusal(request.headers);
    let holder: Holder | undefined;
    return (parameters) => {
      holder ??= this.identify(parameters?.authorization ?? parameters?.Authorization ?? authorization);
      return this.caller(client, holder, writesRefused);
    };
  }

  /** The program that has started the server is its operator, and has no address to limit. */
  owner(): Permit {
    return new Permit({ kind: 'operator' }, { ...this.terms, countJoin: () => undefined });
  }

  /** For one more operation of a holder who has been admitted. */
  callerWith(permit: Permit): Caller {
    return new Caller(this.services, permit);
  }

  private caller(client: string, holder: Holder, writesRefused?: Refusal): Caller {
    this.rate.count(client);
    return this.callerWith(new Permit(holder, this.terms, writesRefused, client));
  }

  private identify(authorization: unknown): Holder {
    if (this.services.secrets) return this.services.secrets.identify(authorization);
    const holder = isToken(authorization) ? openSecrets().identify(authorization) : undefined;
    return holder?.kind === 'token' && holder.grants.every(isOwnSeat) ? holder : { kind: 'operator' };
  }

  private clientOf(request: IncomingMessage): string {
    return this.trusted ? proxyAddress(request, this.trusted) : (request.socket.remoteAddress ?? '');
  }
}
