import { hasStarted, Holding } from '../board.js';
import { table } from '../table.js';
import { Button, isLive } from './parts.js';
import { say } from './words.js';

/** Who sits at the table, and who of them is connected. At the end they stand in the order of their places. */
export function Seats() {
  const { seat: mine, seating } = table.now;
  if (!seating) return null;
  const { places } = seating;
  // After two who tie for first comes the third. Seats that the outcome leaves out are last.
  function placeOf(seat: string) {
    if (!places) return 0;
    const rank = [...places, [seat]].findIndex((tied) => tied.includes(seat));
    return 1 + places.slice(0, rank).flat().length;
  }
  const sitters = [...seating.sitters].sort((a, b) => placeOf(a.seat) - placeOf(b.seat));
  return (
    <ul class="seats" aria-label={say.players}>
      {sitters.map(({ seat, name, bot, left, connected, rematch }) => {
        const presence = left ? 'left' : bot ? 'bot' : connected ? 'connected' : 'away';
        return (
          <li key={seat} class={seat === mine ? 'mine' : ''}>
            <b class="name">
              {placeOf(seat) > 0 && `${placeOf(seat)}. `}
              {name}
            </b>
            <small class={presence}>
              {seat === mine ? say.you : rematch && !bot ? say.wantsRematch : say[presence]}
            </small>
            {mine && bot && isLive() && !hasStarted() && (
              <Button label={`${say.remove} ${name}`} onClick={() => table.removeBot(seat)}>
                {say.remove}
              </Button>
            )}
            <Holding seat={seat} />
          </li>
        );
      })}
    </ul>
  );
}
