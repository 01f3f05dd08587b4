import polyfill from 'dialog-polyfill';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../words.ts';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props & { children: ComponentChildren }) {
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

/** Asks before something that cannot be undone. `title` is also the button that does it. */
export function Confirm({ title, text, onYes, onClose }: Props & { text: string; onYes: () => void }) {
  function confirm(): void {
    onClose();
    onYes();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="buttons">
        <button onClick={onClose}>{common.cancel}</button>
        <button class="danger" onClick={confirm}>
          {title}
        </button>
      </div>
    </Dialog>
  );
}
