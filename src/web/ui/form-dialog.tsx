import type { ComponentChild, ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Action, Saved } from '../browser/hooks.ts';
import type { Wording } from '../browser/refusals.ts';
import { Dialog } from './dialog.tsx';
import { Form } from './form.tsx';
import { Refused } from './page.tsx';
import { common } from '../words.ts';

/** What a dialog that makes calls works with. */
export interface Calling {
  readonly action: Action;
  readonly wording?: Wording | undefined;
  readonly onClose: () => void;
}

type Draw<Live> = (calling: Calling, live: Live) => ComponentChild;

/**
 * Gives the dialog that is open, and the way to open one. It is drawn afresh, so that it shows its call's refusal.
 * What it takes from `live` is as the page has it now, and the rest as it was at the opening.
 */
export function useDialog<Live = undefined>(
  action: Action,
  wording: Wording,
  live?: Live,
): [ComponentChild, (draw: Draw<Live>) => void] {
  const [open, setOpen] = useState<{ draw: Draw<Live> }>();
  const onClose = () => setOpen((now) => (now === open ? undefined : now));
  return [open?.draw({ action, wording, onClose }, live as Live), (draw) => setOpen({ draw })];
}

/** Closes a dialog, and takes its refusal away with it. */
export const dismissing =
  ({ action, onClose }: Calling) =>
  () => {
    action.dismiss();
    onClose();
  };

/** Makes the handlers of buttons that each make one call, and close their dialog once it has gone through. */
export const closingAfter =
  (action: Action, close: () => void) =>
  <T,>(call: () => Promise<T>, saved?: Saved | ((result: T) => Saved)) =>
  () =>
    void action.save(call, saved).then((done) => done && close());

interface Props extends Calling {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A dialog that shows why its call was refused. */
export function CallDialog({ title, children, ...calling }: Props) {
  return (
    <Dialog title={title} onClose={dismissing(calling)}>
      {children}
      <Refused {...calling} />
    </Dialog>
  );
}

interface FormProps<T> extends Props {
  readonly call: (value: (name: string) => string, form: HTMLFormElement) => Promise<T>;
  readonly button?: string;
  /** What the page then says, and how the call is taken back. */
  readonly saved?: Saved | ((result: T) => Saved);
}

/** A form in a dialog that makes one call. Where that is refused it stays open, with what was typed. */
export function FormDialog<T>({ call, button = common.save, saved, children, ...dialog }: FormProps<T>) {
  const once = closingAfter(dialog.action, dismissing(dialog));
  return (
    <CallDialog {...dialog}>
      <Form onSend={(value, form) => once(() => call(value, form), saved)()}>
        {children}
        <button class="primary">{button}</button>
      </Form>
    </CallDialog>
  );
}
