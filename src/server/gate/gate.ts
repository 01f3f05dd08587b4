import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import { isOwnSeat, type Holder, type Standing } from '#api/access/grant.ts';
import { Permit, type Terms } from '#api/access/permit.ts';
import { isToken, openSecrets, Secrets } from '#api/access/secrets.ts';
import { Caller, type Services } from '#api/caller.ts';
import { nobodyPays } from '#engine/payer.ts';
import { hasPrivateHistory, type Config } from '#config.ts';
import { orThrow, type Refusal } from '#contract/refusal.ts';
import { Accounts, strangers } from '../load/accounts.ts';
import type { Backlog } from '../load/backlog.ts';
import type { Tab } from '../load/tab.ts';
import { forwardingRefusal } from './exposure.ts';
import { JoinLimit } from './join-limit.ts';
import { SiteCheck } from './site-check.ts';
import { Visitor } from './visitor.ts';

const joinsAMinute = 60;

/** Gives a socket's visitor, from its connection parameters. */
export type SocketAdmission = (parameters: Readonly<Record<string, unknown>> | undefined) => Visitor;

/** Where every request and every socket becomes a `Visitor`. Its methods may throw `Refused`. */
export class Gate {
  private readonly services: Services;
  private readonly sites: SiteCheck;
  private readonly accounts: Accounts;
  private readonly terms: Terms;
  private readonly trusted: ReturnType<typeof proxyAddress.compile> | undefined;

  constructor(
    private readonly config: Config,
    services: Omit<Services, 'secrets' | 'now'>,
    standing: Standing,
    backlog: Backlog,
  ) {
    const now = () => services.engine.time.now();
    const joins = new JoinLimit(config.rateLimit && joinsAMinute);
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
    this.accounts = new Accounts(backlog, config.rateLimit);
    this.trusted = config.trustProxy.length > 0 ? proxyAddress.compile([...config.trustProxy]) : undefined;
  }

  admit(request: IncomingMessage): Visitor {
    const { headers, method } = request;
    orThrow(this.sites.refusal(headers));
    const writesRefused = this.sites.writeRefusal(headers);
    // A page that may only read still sends its queries by POST.
    if (method !== 'GET' && method !== 'HEAD' && headers.origin === undefined) orThrow(writesRefused);
    return this.visitor(request, headers.authorization, writesRefused, false);
  }

  /** Why a request may not even have a page, if it may not. */
  pageRefusal({ headers }: IncomingMessage): Refusal | undefined {
    return forwardingRefusal(this.config, headers);
  }

  /** A browser asks for pages and their files with no secret. */
  filesTab(request: IncomingMessage): Tab {
    return this.accounts.shared(this.clientOf(request), strangers, 'files');
  }

  admitSocket(request: IncomingMessage): SocketAdmission {
    orThrow(this.sites.refusal(request.headers));
    orThrow(this.accounts.shared(this.clientOf(request), strangers, 'sockets').account.count());
    const { authorization, origin } = request.headers;
    // A browser names the origin of every socket.
    const writesRefused = origin === undefined ? undefined : this.sites.writeRefusal(request.headers);
    return (parameters) =>
      this.visitor(
        request,
        parameters?.authorization ?? parameters?.Authorization ?? authorization,
        writesRefused,
        true,
      );
  }

  /** The program that has started the server is its operator, and has no address to limit. */
  owner(): Permit {
    return new Permit({ kind: 'operator' }, { ...this.terms, countJoin: () => undefined });
  }

  /** For one more operation of a holder who has been admitted. */
  callerWith(permit: Permit): Caller {
    return new Caller(this.services, permit, nobodyPays);
  }

  private visitor(
    request: IncomingMessage,
    authorization: unknown,
    writesRefused: Refusal | undefined,
    lasting: boolean,
  ) {
    const { accounts, services, terms } = this;
    const [address, holder] = [this.clientOf(request), this.identify(authorization)];
    const { socket } = request;
    const permit = () => new Permit(holder, terms, writesRefused, address);
    return new Visitor({
      accounts,
      services,
      address,
      permit,
      gone: () => socket.destroyed,
      lasting,
      open: terms.open,
    });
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
