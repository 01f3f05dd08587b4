import { useEffect, useRef } from 'preact/hooks';
import type { Loaded } from '../../client/hooks.ts';
import { linkTo } from '../../client/language.ts';
import { mutate, query, Refusal } from '../../client/operations.ts';
import { fragment, token } from '../../client/secret.ts';
import { UndoRollDocument, WhereIsDocument, type LaneSubscription } from '../../generated/graphql.ts';
import { keypadPath } from '../paths.ts';

/** A token does not say what it is for. No game is at version 0, so this call finds out and changes nothing. */
const tokenIsForAnotherLane = (alley: string) =>
  mutate(UndoRollDocument, { alley, name: '-', ifVersion: 0 }).then(
    () => false,
    (error: unknown) => error instanceof Refusal && error.details.reason === 'place',
  );

async function follow(party: string): Promise<void> {
  const alley = (await query(WhereIsDocument, { id: party })).scoreboardById?.alley;
  if (alley === undefined || (token && (await tokenIsForAnotherLane(alley)))) return;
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
