import type { ComponentChildren } from 'preact';
import type { Saved } from '#web/browser/hooks.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import type { Server } from '#web/browser/rights.ts';
import { CallDialog, dismissing, type Calling } from '#web/ui/form-dialog.tsx';
import { Form } from '#web/ui/form.tsx';
import { NameField } from './name-field.tsx';
import { p, wording } from './words.ts';

interface Props extends Calling {
  /** It is also the button. */
  readonly title: string;
  readonly text: string;
  readonly server: Server;
  readonly except?: string;
  /** The dialog closes once this has gone through. */
  readonly call: (person: string) => Promise<unknown>;
  readonly saved?: Saved;
  readonly children?: ComponentChildren;
}

/** Asks for one registered person, and makes a call with them. */
export function PersonDialog({ title, text, server, except, call, saved, children, ...given }: Props) {
  const calling = { ...given, wording: { ...wording, ...given.wording } };
  const { action } = given;
  async function send(person: string): Promise<void> {
    if (!person) action.refuse(ownRefusal(p.chooseSomeone));
    else if ((await action.save(() => call(person), saved)) !== undefined) dismissing(calling)();
  }
  return (
    <CallDialog title={title} {...calling}>
      <p class="wrap">{text}</p>
      <Form onSend={(value) => send(value('name-person'))}>
        <NameField label={p.find} name="name" server={server} except={except} finds required />
        <button class="primary">{title}</button>
      </Form>
      {children}
    </CallDialog>
  );
}
