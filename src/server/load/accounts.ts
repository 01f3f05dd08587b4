import { LRUCache } from 'lru-cache';
import { isOwnSeat } from '#api/access/grant.ts';
import type { Permit } from '#api/access/permit.ts';
import { Account } from './account.ts';
import type { Backlog } from './backlog.ts';
import { Tab, type Use } from './tab.ts';

/** Who spends from one account at an address: a token's id, or one of these. */
export type Party = string;

export const [strangers, staff] = ['strangers', 'staff'];

/** Anyone may sit down at a table, so those tokens are one party. */
export function partyOf({ runs, grants: [grant] }: Permit): Party {
  if (runs) return staff;
  if (!grant) return strangers;
  return isOwnSeat(grant) ? 'sitters' : `token ${grant.id}`;
}

/** Keeps what each address has spent. */
export class Accounts {
  /** Each with the tab that its HTTP requests share, since a new connection costs them nothing. */
  private readonly known = new LRUCache<string, Tab>({ max: 50_000 });

  constructor(
    private readonly backlog: Backlog,
    private readonly limit: number,
  ) {}

  shared(address: string, party: Party, use: Use): Tab {
    const key = `${address} ${party} ${use}`;
    let tab = this.known.get(key);
    if (!tab) {
      const account = new Account(party === strangers ? 'stranger' : 'known', this.limit, party !== staff);
      this.known.set(key, (tab = new Tab(this.backlog, account, use)));
    }
    return tab;
  }

  /** For a connection that lasts. */
  own(address: string, party: Party, use: Use): Tab {
    const shared = this.shared(address, party, use);
    return shared.pays ? new Tab(this.backlog, shared.account, use) : shared;
  }
}
