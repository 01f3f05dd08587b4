import { useEffect, useRef } from 'preact/hooks';
import type { Loaded } from '../../client/hooks.ts';
import { linkTo } from '../../client/language.ts';
import { query } from '../../client/operations.ts';
import { fragment, token } from '../../client/secret.ts';
import { WhereIsDocument, type LaneSubscription } from '../../generated/graphql.ts';
import { keypadPath } from '../paths.ts';

/** When this keypad's party is no longer on the lane, goes to the lane that it has moved to, if there is one. */
export function useFollowParty({ data, refusal }: Loaded<LaneSubscription>): void {
  const party = useRef(fragment.get('party') ?? undefined);
  const here = refusal ? null : data && (data.scoreboard?.id ?? null);
  useEffect(() => {
    const id = party.current;
    if (here === undefined || here === id) return;
    party.current = here ?? undefined;
    if (id === undefined) return;
    const go = (alley: string | undefined) => {
      const hash = new URLSearchParams({ party: id, ...(token && { token }) }).toString();
      if (alley !== undefined) location.replace(`${linkTo(keypadPath(alley))}#${hash}`);
    };
    query(WhereIsDocument, { id }).then(
      ({ scoreboardById }) => go(scoreboardById?.alley),
      // This caller may not see the party's new lane, and stays.
      () => undefined,
    );
  }, [here]);
}
