import type { Permit } from '#api/access/permit.ts';
import { Caller, type Services } from '#api/caller.ts';
import { Refused } from '#contract/refusal.ts';
import { partyOf, staff, strangers, type Accounts, type Party } from '../load/accounts.ts';
import type { Tab } from '../load/tab.ts';

/** A guess that needs no parsing. It decides only whose turn comes first, and never what is allowed. */
export const mayWrite = (query: string) => /\bmutation\b/.test(query);

interface Arrival {
  readonly accounts: Accounts;
  readonly services: Services;
  readonly address: string;
  /** Made for each operation, since a token may end. May throw `Refused`. */
  readonly permit: () => Permit;
  /** Whether its connection has closed. */
  readonly gone: () => boolean;
  /** Whether it is a socket. */
  readonly lasting: boolean;
  /** Whether the server has no key. */
  readonly open: boolean;
}

/** The client of one socket or one request, with the tabs that its work is charged to. */
export class Visitor {
  /** For its operations, but for those that write on an open server. */
  readonly calls: Tab;
  /** Where there is no key to tell a keypad from a stranger, whoever writes counts as staff. */
  readonly writes: Tab;
  private readonly party: Party;

  constructor(private readonly arrival: Arrival) {
    const { accounts, address, lasting, open } = arrival;
    this.party = open ? strangers : partyOrStranger(arrival.permit);
    this.calls = accounts[lasting ? 'own' : 'shared'](address, this.party, 'calls');
    this.writes = open ? accounts.shared(address, staff, 'calls') : this.calls;
  }

  get gone(): boolean {
    return this.arrival.gone();
  }

  /** A new tab, for the results of one connection's subscriptions. */
  newScreens(): Tab {
    return this.arrival.accounts.own(this.arrival.address, this.party, 'screens');
  }

  tabFor(query: string): Tab {
    return this.writes !== this.calls && mayWrite(query) ? this.writes : this.calls;
  }

  /** For one operation. May throw `Refused`. */
  caller(tab: Tab): Caller {
    return new Caller(this.arrival.services, this.arrival.permit(), tab, undefined, this.arrival.gone);
  }
}

function partyOrStranger(permit: () => Permit): Party {
  try {
    return partyOf(permit());
  } catch (error) {
    if (error instanceof Refused) return strangers;
    throw error;
  }
}
