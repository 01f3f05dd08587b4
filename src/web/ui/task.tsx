import type { ComponentChild, ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../browser/hooks.ts';
import type { Wording } from '../browser/refusals.ts';
import { Dialog } from './dialog.tsx';
import { Form } from './form.tsx';
import { Refused } from './page.tsx';
import { common } from '../words.ts';

export interface TaskProps {
  readonly action: Action;
  readonly wording: Wording;
  readonly onClose: () => void;
}

type Draw<Live> = (task: TaskProps, live: Live) => ComponentChild;

/**
 * Gives the dialog that is open, and the way to open one. It is drawn afresh, so that it shows its call's refusal.
 * What it takes from `live` is as the page has it now, and the rest as it was at the opening.
 */
export function useTask<Live = undefined>(
  action: Action,
  wording: Wording,
  live?: Live,
): [ComponentChild, (draw: Draw<Live>) => void] {
  const [open, setOpen] = useState<{ draw: Draw<Live> }>();
  const onClose = () => setOpen((now) => (now === open ? undefined : now));
  return [open?.draw({ action, wording, onClose }, live as Live), (draw) => setOpen({ draw })];
}

interface Props extends TaskProps {
  readonly title: string;
  readonly call: (value: (name: string) => string, form: HTMLFormElement) => Promise<unknown>;
  readonly button?: string;
  readonly children: ComponentChildren;
}

/** A form in a dialog that makes one call. Where that is refused it stays open, with what was typed. */
export function Task({ title, action, wording, call, onClose, button = common.save, children }: Props) {
  const close = () => {
    action.dismiss();
    onClose();
  };
  return (
    <Dialog title={title} onClose={close}>
      <Form onSend={async (value, form) => (await action.act(() => call(value, form))) && close()}>
        {children}
        <button class="primary">{button}</button>
      </Form>
      <Refused action={action} wording={wording} />
    </Dialog>
  );
}
