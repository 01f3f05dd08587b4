// How this game looks. The phone's page and the TV's both draw it.
import { Button, Start, Turn } from './frame/parts.js';
import { table } from './table.js';
import { words } from './words.js';

/** From then on a bot cannot be removed, and leaving has to be confirmed. */
export const hasStarted = () => Boolean(table.now.view?.hands.length);

/** What stands beside a player's name. */
export function Holding({ seat }: { seat: string }) {
  const hand = table.now.view?.hands.find((each) => each.seat === seat);
  if (!hand) return null;
  const total = hand.dice.reduce<number>((sum, die) => sum + (die ?? 0), 0);
  return (
    <span class="dice">
      {hand.dice.map((die) => (
        <span class="die" role="img" aria-label={String(die ?? words.secret)}>
          {die ?? '?'}
        </span>
      ))}
      {total > 0 && <b>= {total}</b>}
      {hand.stopped && table.now.view?.turn && <small>{words.stopped}</small>}
    </span>
  );
}

/** The middle of the table, which everyone sees. */
export function Board() {
  const turn = table.now.view?.turn;
  if (!hasStarted()) return <p>{words.rules}</p>;
  return turn && <Turn {...turn} />;
}

/** A player's buttons, until the game is over. */
export function Moves() {
  const { view, seat } = table.now;
  if (!view) return null;
  if (!hasStarted()) return <Start onClick={() => table.moves.start()}>{words.start}</Start>;
  const waiting = view.turn?.seat !== seat;
  return (
    <div class="row">
      <Button main off={waiting} onClick={() => table.moves.roll()}>
        {words.roll}
      </Button>
      <Button off={waiting} onClick={() => table.moves.stop()}>
        {words.stop}
      </Button>
    </div>
  );
}
