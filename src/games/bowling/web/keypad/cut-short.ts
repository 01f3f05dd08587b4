import { useEffect, useRef } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import { ownRefusal } from '#web/browser/placar.ts';

/** Says so when the game takes a form off the page while it is `unfinished`. A call that came too late has its own word. */
export function useWordIfCutShort(action: Action, words: string, unfinished: () => boolean): void {
  const latest = useRef({ action, unfinished });
  latest.current = { action, unfinished };
  useEffect(
    () => () => {
      const { busy, refusal } = latest.current.action;
      if (!busy && refusal?.code !== 'STALE' && latest.current.unfinished()) action.refuse(ownRefusal(words));
    },
    [],
  );
}
