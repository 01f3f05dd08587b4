import type { Side } from '#web/generated/graphql.ts';

/** Black's men bear rings and White's a diamond, so that colour is not the only difference. */
export function Disc({ side, king = false }: { side: Side; king?: boolean }) {
  return (
    <svg class="disc" data-side={side} viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="edge" cy="4" r="44" />
      <circle class="face" cy="-2" r="44" />
      {side === 'BLACK' ? (
        <circle class="mark" cy="-2" r="32" />
      ) : (
        <path class="mark" d="M0-38 36-2 0 34-36-2z" />
      )}
      {side === 'BLACK' && !king && <circle class="mark" cy="-2" r="17" />}
      {king && <path class="crown" d="M-21 15-26-16-11-4 0-24 11-4 26-16 21 15z" />}
    </svg>
  );
}
