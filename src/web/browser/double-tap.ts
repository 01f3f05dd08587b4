/** The usual double-click time of desktops, and about how long a person takes to notice that a button has changed. */
export const reactionMs = 500;

let last: { at: number; x: number; y: number; dialog: Element | null | undefined } | undefined;
let keyHeld = false;
let second = false;

// The place is compared, not the element: the first tap may have put another button under the finger.
function noteTap(tap: MouseEvent): void {
  const { target, timeStamp: at, detail, clientX, clientY } = tap;
  const control = target instanceof Element ? target.closest('button, a') : null;
  const box = control?.getBoundingClientRect();
  const dialog = control?.closest('dialog');
  const samePlace =
    box && last && last.x >= box.left && last.x <= box.right && last.y >= box.top && last.y <= box.bottom;
  const soon = last && (at - last.at < reactionMs || detail > 1 || keyHeld);
  second = Boolean(samePlace && soon);
  // A tap that opens a dialog cannot also answer it, and one that closes it cannot reach what was beneath.
  if (second && dialog !== last?.dialog) {
    tap.preventDefault();
    tap.stopPropagation();
  }
  // A press by key has no place of its own.
  const [x, y] =
    box && detail === 0 ? [box.left + box.width / 2, box.top + box.height / 2] : [clientX, clientY];
  last = box && { at, x, y, dialog };
}

function noteKey({ key, repeat }: KeyboardEvent): void {
  keyHeld = repeat;
  if (key !== 'Enter' && key !== ' ') last = undefined;
}

addEventListener('click', noteTap, true);
addEventListener('keydown', noteKey, true);
addEventListener('keyup', () => (keyHeld = false), true);
addEventListener('pointerdown', () => (second = false), true);
addEventListener('input', () => (last = undefined), true);

/** Whether the tap that is being handled is the second of a double tap, or the repeat of a held key. */
export const isSecondTap = () => second;
