import polyfill from 'dialog-polyfill';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../words.ts';

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    if (!element) return undefined;
    // Safari has had <dialog> only since 15.4.
    if (!('HTMLDialogElement' in window)) polyfill.registerDialog(element);
    element.showModal();
    return () => {
      if (element.open) element.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onCancel={onClose}>
      <h2>{title}</h2>
      {children}
      <button type="button" class="close" aria-label={common.close} onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly text: string;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

/** Asks before something that cannot be undone. `title` is also the button that does it. */
export function Confirm({ title, text, onYes, onClose }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="buttons">
        <button onClick={onClose}>{common.cancel}</button>
        <button
          class="danger"
          onClick={() => {
            onClose();
            onYes();
          }}
        >
          {title}
        </button>
      </div>
    </Dialog>
  );
}
