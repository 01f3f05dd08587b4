import { useShift, type Shift } from '../shift.ts';

/** A dialog's button that opens another dialog in its place. */
export function Opener({ text, draw }: { text: string; draw: Parameters<Shift['open']>[0] }) {
  const { open } = useShift();
  return (
    <button onClick={() => open(draw)}>
      <span class="clip">{text}</span>
    </button>
  );
}
