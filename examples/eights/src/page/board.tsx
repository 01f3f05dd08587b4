// How this game looks. The phone's page and the TV's both draw it.
import { useState } from 'preact/hooks';
import { Button, Start, Turn } from './frame/parts.js';
import { table } from './table.js';
import { words } from './words.js';

const pips = { CLUBS: '♣', DIAMONDS: '♦', HEARTS: '♥', SPADES: '♠' };
const letters: Record<number, string> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };
type Card = { rank: number; suit: keyof typeof pips };

const face = ({ rank, suit }: Card) => `${letters[rank] ?? rank}\n${pips[suit]}`;
const spoken = ({ rank, suit }: Card) => `${words.ranks[rank] ?? rank} ${words.of} ${words.suits[suit]}`;

/** From then on a bot cannot be removed, and leaving has to be confirmed. */
export const hasStarted = () => Boolean(table.now.view?.top);

/** What stands beside a player's name. */
export function Holding({ seat }: { seat: string }) {
  const count = table.now.view?.counts.find((each) => each.seat === seat);
  return count ? <span class="count">{words.cards(count.cards)}</span> : null;
}

/** The middle of the table, which everyone sees. */
export function Board() {
  const { top, suit, turn } = table.now.view ?? {};
  if (!top || !suit) return <p>{words.rules}</p>;
  return (
    <>
      {turn && <Turn {...turn} />}
      <div class="pile">
        <span class={`card ${top.suit}`} role="img" aria-label={spoken(top)}>
          {face(top)}
        </span>
        <p hidden={!turn}>
          {words.follow}
          <b>
            {pips[suit]} {words.suits[suit]}
          </b>
        </p>
      </div>
    </>
  );
}

/** A player's buttons, until the game is over. */
export function Moves() {
  const { view, seat, version } = table.now;
  // An eight waits for its suit, but only while the game stands as it did when it was chosen.
  const [eight, setEight] = useState<{ card: Card; version: unknown }>();
  if (!view) return null;
  if (!hasStarted()) return <Start onClick={() => table.moves.deal()}>{words.deal}</Start>;
  if (eight && eight.version === version)
    return (
      <>
        <div class="hand" role="group" aria-label={words.nameSuit}>
          <p>{words.nameSuit}</p>
          {(Object.keys(pips) as Card['suit'][]).map((suit) => (
            <Button
              key={suit}
              class={`card ${suit}`}
              label={words.suits[suit]}
              onClick={() => table.moves.play({ card: eight.card, suit })}
            >
              {pips[suit]}
            </Button>
          ))}
        </div>
        <Button onClick={() => setEight(undefined)}>{words.back}</Button>
      </>
    );

  const waiting = view.turn?.seat !== seat;
  const play = (card: Card) =>
    card.rank === 8 && view.hand.length > 1 ? setEight({ card, version }) : table.moves.play({ card });
  return (
    <>
      <div class="hand" role="group" aria-label={words.hand}>
        {view.hand.map(({ card, fits }) => (
          <Button
            key={face(card)}
            class={`card ${card.suit}`}
            label={spoken(card)}
            off={waiting || !fits}
            onClick={() => play(card)}
          >
            {face(card)}
          </Button>
        ))}
      </div>
      <Button main={!view.hand.some(({ fits }) => fits)} off={waiting} onClick={() => table.moves.draw()}>
        {words.draw}
      </Button>
    </>
  );
}
