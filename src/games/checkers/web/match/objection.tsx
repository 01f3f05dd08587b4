import type { Objection } from './calls.ts';

/** Why a tap did not count. A new text gets a new element, so that it is announced. */
export function ObjectionAlert({ objection }: { objection: Objection | undefined }) {
  return objection ? (
    <p key={objection.text} class="objection" role="alert">
      {objection.text}
    </p>
  ) : null;
}
