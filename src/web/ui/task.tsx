import type { ComponentChild, ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../client/hooks.ts';
import type { Wording } from '../client/refusals.ts';
import { Dialog } from './dialog.tsx';
import { Form } from './form.tsx';
import { Refused } from './page.tsx';
import { common } from './words.ts';

export interface TaskProps {
  readonly action: Action;
  readonly wording: Wording;
  readonly onClose: () => void;
}

type Draw = (task: TaskProps) => ComponentChild;

/** Gives the dialog that is open, and the way to open one. It is drawn afresh, so that it shows its call's refusal. */
export function useTask(action: Action, wording: Wording): [ComponentChild, (draw: Draw) => void] {
  const [open, setOpen] = useState<{ draw: Draw }>();
  const onClose = () => setOpen((now) => (now === open ? undefined : now));
  return [open?.draw({ action, wording, onClose }), (draw) => setOpen({ draw })];
}

interface Props extends TaskProps {
  readonly title: string;
  readonly call: (value: (name: string) => string) => Promise<unknown>;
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
      <Form onSend={async (value) => (await action.act(() => call(value))) && close()}>
        {children}
        <button class="primary">{button}</button>
      </Form>
      <Refused action={action} wording={wording} />
    </Dialog>
  );
}
