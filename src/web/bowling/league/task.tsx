import type { ComponentChildren } from 'preact';
import type { Action } from '../../client/hooks.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Refused } from '../../ui/page.tsx';
import { common } from '../../ui/words.ts';
import { wording } from './refusals.ts';

interface Props {
  readonly title: string;
  readonly action: Action;
  readonly call: (value: (name: string) => string) => Promise<unknown>;
  readonly onClose: () => void;
  readonly button?: string;
  readonly children: ComponentChildren;
}

/** A form in a dialog that makes one call. Where that is refused it stays open, with what was typed. */
export function Task({ title, action, call, onClose, button = common.save, children }: Props) {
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
