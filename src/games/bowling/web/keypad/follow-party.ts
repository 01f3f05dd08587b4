import { useEffect, useRef, useState } from 'preact/hooks';
import { laneKey } from '../../lane/rules/lane-key.ts';
import type { Loaded } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { query } from '#web/browser/placar.ts';
import type { Server } from '#web/browser/rights.ts';
import { fragment, keepTokenFor } from '#web/browser/secret.ts';
import { WhereIsDocument, type LaneSubscription } from '#web/generated/graphql.ts';
import { keypadPath } from '../paths.ts';
import { isPartyLink } from './rights.ts';

/** What the history entry keeps, for a phone that reloads the page on waking. */
interface Bond {
  /** Opened by a link for a party's phone. Any other keypad belongs to its lane. */
  readonly follows: boolean;
  readonly party?: string | undefined;
}

if (fragment.has('party'))
  history.replaceState({ follows: true, party: fragment.get('party') || undefined }, '');

const bondNow = (): Bond => ({ follows: false, ...(history.state as Partial<Bond> | null) });

/** The lane to go to. A token decides by itself: a party's is of no use on the old lane, and a lane's on the new. */
async function laneToFollow(party: string, follows: boolean, { grant }: Server): Promise<string | undefined> {
  const place = grant?.place;
  if (!(place ? place === party : follows)) return undefined;
  return (await query(WhereIsDocument, { id: party })).scoreboardById?.alley;
}

interface Following {
  /** The party is being looked for. */
  readonly looking: boolean;
  /** The party of this page's link is on no lane any more. */
  readonly left: boolean;
  /** Ties the page to the party that is on the lane, or to the next one. */
  readonly rebind: () => void;
}

/**
 * Takes a party's keypad to the lane that the party has moved to. The page is not loaded again, so a tap that is still
 * on its way is not lost.
 */
export function useFollowParty(
  alley: string,
  { data, refusal }: Loaded<LaneSubscription>,
  server: Server | undefined,
  onMove: (alley: string) => void,
): Following {
  const bond = useRef(bondNow());
  const [settledOn, settle] = useState<string | null>();
  const [, refresh] = useState({});
  const here = refusal ? null : data && (data.scoreboard?.id ?? null);
  const { follows } = bond.current;
  // A page that is opened again from a bookmark has no bond, but its token still names its party.
  const party = (isPartyLink(server) ? server?.grant?.place : undefined) ?? bond.current.party;
  useEffect(() => {
    if (here === undefined || !server) return undefined;
    let current = true;
    const stay = () => {
      const now = bond.current;
      bond.current = { follows, party: (follows ? now.party : undefined) ?? here ?? undefined };
      history.replaceState(bond.current, '');
      settle(here);
    };
    const go = (to: string | undefined) => {
      if (!current) return;
      if (to === undefined || laneKey(to) === laneKey(alley)) {
        stay();
        return;
      }
      keepTokenFor(keypadPath(to));
      history.replaceState(bond.current, '', linkTo(keypadPath(to)));
      onMove(to);
    };
    // A caller who may not see the party's new lane stays.
    if (party === undefined || party === here) stay();
    else void laneToFollow(party, follows, server).then(go, () => go(undefined));
    return () => (current = false);
  }, [here, server === undefined]);
  function rebind(): void {
    bond.current = { follows, party: here ?? undefined };
    history.replaceState(bond.current, '');
    refresh({});
  }
  const away = party !== undefined && party !== here;
  return { looking: away && settledOn !== here, left: away && follows, rebind };
}
