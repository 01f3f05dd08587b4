import type { ComponentChildren } from 'preact';
import type { Action } from '#web/browser/hooks.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import type { Server } from '#web/browser/rights.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form } from '#web/ui/form.tsx';
import { Refused } from '#web/ui/page.tsx';
import { NameField } from './name-field.tsx';
import { p, wording } from './words.ts';

interface Props {
  /** It is also the button. */
  readonly title: string;
  readonly text: string;
  readonly server: Server;
  readonly action: Action;
  readonly except?: string;
  /** The dialog closes once this has gone through. */
  readonly call: (person: string) => Promise<unknown>;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** Asks for one registered person, and makes a call with them. */
export function PersonDialog({ title, text, server, action, except, call, onClose, children }: Props) {
  const close = () => {
    action.dismiss();
    onClose();
  };
  async function send(person: string): Promise<void> {
    if (!person) action.refuse(ownRefusal('choose-someone'));
    else if ((await action.act(() => call(person))) !== undefined) close();
  }
  return (
    <Dialog title={title} onClose={close}>
      <p class="wrap">{text}</p>
      <Form onSend={(value) => send(value('name-person'))}>
        <NameField label={p.find} name="name" server={server} except={except} finds required />
        <button class="primary">{title}</button>
      </Form>
      {children}
      <Refused action={action} wording={wording} />
    </Dialog>
  );
}
