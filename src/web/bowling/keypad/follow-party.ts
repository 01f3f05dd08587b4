import { useEffect, useRef } from 'preact/hooks';
import type { Loaded } from '../../client/hooks.ts';
import { linkTo } from '../../client/language.ts';
import { query } from '../../client/operations.ts';
import { fragment, token } from '../../client/secret.ts';
import { ServerDocument, WhereIsDocument, type LaneSubscription } from '../../generated/graphql.ts';
import { keypadPath } from '../paths.ts';

async function follow(party: string): Promise<void> {
  const alley = (await query(WhereIsDocument, { id: party })).scoreboardById?.alley;
  // A lane's own token would be of no use on the new lane.
  if (alley === undefined || (token && (await query(ServerDocument, {})).server.tokenFor !== party)) return;
  const hash = new URLSearchParams({ party, ...(token && { token }) }).toString();
  location.replace(`${linkTo(keypadPath(alley))}#${hash}`);
}

/** When this keypad's party is no longer on the lane, goes to the lane that it has moved to, if there is one. */
export function useFollowParty({ data, refusal }: Loaded<LaneSubscription>): void {
  // The history entry keeps the party for a phone that reloads the page on waking.
  const party = useRef(fragment.get('party') ?? (history.state as { party?: string } | null)?.party);
  const here = refusal ? null : data && (data.scoreboard?.id ?? null);
  useEffect(() => {
    if (here === undefined) return;
    const was = party.current;
    party.current = here ?? undefined;
    history.replaceState({ party: party.current }, '');
    // A caller who may not see the party's new lane stays.
    if (was !== undefined && was !== here) follow(was).catch(() => undefined);
  }, [here]);
}
