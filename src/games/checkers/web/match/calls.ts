import { useLayoutEffect, useState } from 'preact/hooks';
import { isSecondTap } from '#web/browser/double-tap.ts';
import type { Action } from '#web/browser/hooks.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import { explain } from '#web/browser/refusals.ts';
import type { MoveRule } from '../../match/rules/moves/move-rule.ts';
import { moveRules, wording } from '../words.ts';

/** What a refusal's details say of the rule that a move broke. */
export interface Broken {
  readonly rule: MoveRule;
  readonly at?: string;
  readonly takes?: number;
  readonly most?: number;
}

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

export type Calls = ReturnType<typeof useCalls>;

/** A player's calls, one at a time. Whatever the page or the server turns down leaves an objection. */
export function useCalls({ act, busy, refusal, refuse, dismiss }: Action, ply: number) {
  const [own, setOwn] = useState<Objection & { ply: number }>();
  useLayoutEffect(() => setOwn((was) => (was?.ply === ply ? was : undefined)), [ply]);
  const refused: Objection | undefined =
    refusal &&
    (String(refusal.details.rule) in moveRules
      ? objectionTo(refusal.details as unknown as Broken)
      : { text: explain(refusal, wording) });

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
      const reason = isSecondTap() ? 'double-tap' : busy && 'still-sending';
      if (reason) refuse(ownRefusal(reason));
      return Boolean(reason);
    },
    /** Gives undefined where the call was not made, or was refused. */
    send: <T>(call: () => Promise<T>): Promise<T | undefined> => {
      setOwn(undefined);
      return act(call);
    },
  };
}
