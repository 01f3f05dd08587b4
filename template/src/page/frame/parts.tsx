import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { table } from '../table.js';
import { words } from '../words.js';
import { say } from './words.js';

export const nameOf = (seat: string) =>
  table.now.seating?.sitters.find((each) => each.seat === seat)?.name ?? seat;

export const isLive = () => ['OPEN', 'PLAYING'].includes(table.now.seating?.status ?? '');

/** The second tap of a double tap would land on whatever the first has brought up. */
function dropSecondTap(event: MouseEvent) {
  if (event.detail !== 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The title, the table's code, and whatever has gone wrong. */
export function Page({ code, children }: { code?: string | null; children: ComponentChildren }) {
  const { online, refusal } = table.now;
  const refused = refusal && (words.refusals[refusal.code] ?? say.refusals[refusal.code] ?? refusal.message);
  return (
    <>
      <header>
        <h1>{words.title}</h1>
        {code && (
          <span>
            {say.table} <b class="code">{code}</b>
          </span>
        )}
      </header>
      <p role="alert">{online ? refused : say.offline}</p>
      <main onClickCapture={dropSecondTap}>{children}</main>
    </>
  );
}

interface ButtonProps {
  onClick: () => unknown;
  children: ComponentChildren;
  main?: boolean;
  off?: boolean;
  label?: string;
  class?: string;
}

/** It does nothing while it is `off`, or a call is unanswered. Unlike a disabled button, it keeps the keyboard's focus. */
export function Button({ onClick, children, main, off, label, class: look }: ButtonProps) {
  const idle = off || table.now.busy;
  return (
    <button
      type="button"
      class={main ? 'main' : look}
      aria-label={label}
      aria-disabled={idle}
      onClick={() => idle || onClick()}
    >
      {children}
    </button>
  );
}

/** Begins the game once enough are seated. At a rematch, it asks before it leaves anyone behind. */
export function Start({ onClick, children }: Pick<ButtonProps, 'onClick' | 'children'>) {
  const { seating } = table.now;
  if (!seating) return null;
  const { sitters, min, awaited } = seating;
  const start = () => (awaited === 0 || confirm(`${say.awaited(awaited)} ${say.reallyStart}`)) && onClick();
  return (
    <>
      {awaited > 0 && <p role="status">{say.awaited(awaited)}</p>}
      <Button main off={sitters.length < min} onClick={start}>
        {children}
      </Button>
    </>
  );
}

/** Whose turn it is, and the seconds that they have left. Where everyone moves at once, leave `seat` out. */
export function Turn({ seat, deadline }: { seat?: string; deadline: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), 250);
    return () => clearInterval(timer);
  }, []);
  if (!isLive()) return null;
  const mine = seat === table.now.seat;
  return (
    <p class={mine ? 'turn mine' : 'turn'}>
      <b class="name" role="status">
        {mine ? say.yourTurn : seat ? say.turnOf(nameOf(seat)) : say.timeLeft}
      </b>
      <span role="timer">{Math.max(0, Math.ceil((deadline - table.time()) / 1000))} s</span>
    </p>
  );
}

export function Ending() {
  const { seat, seating } = table.now;
  const winners = seating?.places?.[0] ?? [];
  const alone = winners[0] === seat ? say.youWin : say.wins(nameOf(winners[0]));
  return (
    <h2 aria-live="polite">{winners.length === 0 ? say.abandoned : winners.length > 1 ? say.tie : alone}</h2>
  );
}

export function Invitation() {
  return (
    <figure>
      <img src={table.qr()} alt={say.qr} />
      <figcaption>
        {say.invite} <a href={table.link()}>{table.link()}</a>
      </figcaption>
    </figure>
  );
}
