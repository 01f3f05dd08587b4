import { useLayoutEffect, useState } from 'preact/hooks';
import { firstAtRack, pinsStanding, type Frame } from '../../lane/rules/scoring/frame.ts';
import { k } from '../words.ts';

export interface Entered {
  readonly pins: number;
  readonly standing?: number[];
  readonly foul: boolean;
}

const rack = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

interface Props {
  /** The balls of the frame that the next one goes in. */
  readonly frame: Frame;
  /** Changes with each ball to be entered. Pins that were marked for another ball are forgotten. */
  readonly turn: string;
  readonly diagram: boolean;
  readonly onBall: (ball: Entered) => void;
}

/** Takes one ball, and offers only what can happen at the rack that it meets. */
export function BallPad({ frame, turn, diagram, onBall }: Props) {
  const first = firstAtRack(frame);
  const up = pinsStanding(frame);
  const foul = (
    <button class="word" onClick={() => onBall({ pins: 0, foul: true })}>
      {k.foul}
    </button>
  );
  const clear = (
    <button
      class={diagram ? undefined : 'primary'}
      aria-label={first ? k.spare : k.strike}
      onClick={() => onBall({ pins: up, foul: false })}
    >
      {first ? '/' : 'X'}
    </button>
  );
  if (diagram)
    return <Diagram turn={turn} up={up} before={first?.standing} onBall={onBall} extras={[foul, clear]} />;
  return (
    <div class="counts">
      {[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((pins) => (
        <button
          key={pins}
          disabled={pins >= up}
          aria-label={k.pins(pins)}
          onClick={() => onBall({ pins, foul: false })}
        >
          {pins}
        </button>
      ))}
      {foul}
      {clear}
    </div>
  );
}

interface DiagramProps extends Pick<Props, 'turn' | 'onBall'> {
  readonly up: number;
  /** Which pins those are, where that is known. */
  readonly before: readonly number[] | undefined;
  readonly extras: preact.ComponentChildren;
}

function Diagram({ turn, up, before, onBall, extras }: DiagramProps) {
  const [standing, setStanding] = useState<number[]>([]);
  // A key would do this too, but would take the keyboard's focus away with the old buttons.
  useLayoutEffect(() => setStanding([]), [turn]);
  const pins = up - standing.length;
  const toggle = (pin: number) =>
    setStanding(standing.includes(pin) ? standing.filter((each) => each !== pin) : [...standing, pin]);
  return (
    <div class="diagram">
      <div role="group" aria-label={k.tapStanding}>
        <p class="muted">{k.tapStanding}</p>
        {rack.map((row) => (
          <div key={row[0]} class="pin-row">
            {row.map((pin) => {
              const stands = standing.includes(pin);
              const gone = before?.includes(pin) === false || (pins === 0 && !stands);
              return (
                <button
                  key={pin}
                  aria-label={k.pin(pin)}
                  aria-pressed={stands}
                  disabled={gone}
                  onClick={() => toggle(pin)}
                >
                  {pin}
                </button>
              );
            })}
          </div>
        ))}
      </div>
      <div class="counts">
        <button class="word primary" onClick={() => onBall({ pins, standing, foul: false })}>
          {k.enter(pins)}
        </button>
        {extras}
      </div>
    </div>
  );
}
