import { useLayoutEffect, useState } from 'preact/hooks';
import { isSecondTap } from '#web/browser/double-tap.ts';
import type { Action } from '#web/browser/hooks.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import { explain } from '#web/browser/refusals.ts';
import { common } from '#web/words.ts';
import { moveRules, wording } from '../words.ts';
import type { Broken } from './broken.ts';

/** Why the last thing that the player did came to nothing. */
export interface Objection {
  readonly text: string;
  /** The square at fault. */
  readonly at?: string;
}

export const objectionTo = (broken: Broken): Objection => ({
  text: moveRules[broken.rule](broken),
  at: broken.at,
});

const breaksRule = (details: object): details is Broken =>
  'rule' in details && String(details.rule) in moveRules;

export type Calls = ReturnType<typeof useCalls>;

/** A player's calls, one at a time. Whatever the page or the server turns down leaves an objection. */
export function useCalls({ act, busy, refusal, refuse, dismiss }: Action, ply: number) {
  const [own, setOwn] = useState<Objection & { ply: number }>();
  useLayoutEffect(() => setOwn((was) => (was?.ply === ply ? was : undefined)), [ply]);
  const refused: Objection | undefined =
    refusal &&
    (breaksRule(refusal.details) ? objectionTo(refusal.details) : { text: explain(refusal, wording) });

  return {
    busy,
    objection: refused ?? (own?.ply === ply ? own : undefined),
    /** An objection of the page's own, which lasts until the next move. With none, it clears the last. */
    object(objection?: Objection): void {
      dismiss();
      setOwn(objection && { ...objection, ply });
    },
    /** Whether this touch of the board comes too soon after the last to count. If so, the page says why. */
    tooSoon(): boolean {
      const words = isSecondTap() ? common.doubleTap : busy && common.stillSending;
      if (words) refuse(ownRefusal(words));
      return Boolean(words);
    },
    /** Gives undefined where the call was not made, or was refused. */
    send: <T>(call: () => Promise<T>): Promise<T | undefined> => {
      setOwn(undefined);
      return act(call);
    },
    /** As `send`, for a change that needs no server. A double tap makes it once. */
    take(change: () => void): void {
      setOwn(undefined);
      void act(() => Promise.resolve().then(change));
    },
  };
}
