import { w } from './words.ts';

interface Props {
  readonly version: number;
  readonly newest: number;
  readonly follows: boolean;
  readonly choose: (version: number) => void;
}

export function Slider({ version, newest, follows, choose }: Props) {
  const text = w.versionOf(version, newest);
  return (
    <div class="card slider">
      <b>{text}</b>
      <input
        type="range"
        min={0}
        max={newest}
        value={version}
        aria-label={w.version}
        aria-valuetext={text}
        onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
      />
      <div class="buttons">
        <button
          class="turn"
          aria-label={w.previous}
          aria-disabled={version === 0}
          onClick={() => choose(version - 1)}
        >
          ‹
        </button>
        <button
          class="turn"
          aria-label={w.next}
          aria-disabled={version === newest}
          onClick={() => choose(version + 1)}
        >
          ›
        </button>
        <button aria-pressed={follows} onClick={() => choose(newest)}>
          {w.live}
        </button>
      </div>
    </div>
  );
}
