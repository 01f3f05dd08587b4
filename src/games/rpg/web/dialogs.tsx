import { useState } from 'preact/hooks';
import { Dialog } from '#web/ui/dialog.tsx';
import type { Calling } from '#web/ui/form-dialog.tsx';
import { Field, Form, Toggles } from '#web/ui/form.tsx';
import { Refused } from '#web/ui/page.tsx';
import type { Deeds } from './deeds.ts';
import type { Point } from './entities.ts';
import { common } from '#web/words.ts';
import { t, wording } from './words.ts';

interface Props extends Calling {
  readonly deeds: Deeds;
}

const kinds = ['MELEE', 'RANGED', 'THING'] as const;
const thingHealth = { name: 'health', max: 1e6, defaultValue: '2000' } as const;
const characterLevel = { name: 'level', max: 1000, defaultValue: '1' } as const;

export function CreateDialog({
  at,
  action,
  deeds,
  onClose,
  onCharacter,
}: Props & { at: Point; onCharacter: (id: string) => void }) {
  const [kind, setKind] = useState<(typeof kinds)[number]>('MELEE');
  const amount = kind === 'THING' ? thingHealth : characterLevel;
  async function create(value: (name: string) => string) {
    const made = await (kind === 'THING'
      ? deeds.createThing(value('name'), at, Number(value('health')))
      : deeds.createCharacter(value('name'), at, kind, Number(value('level'))));
    if (!made) return;
    onClose();
    if ('createCharacter' in made) onCharacter(made.createCharacter.id);
  }
  return (
    <Dialog title={t.newcomer} onClose={onClose}>
      <Form onSend={create}>
        <Field label={common.name} name="name" required />
        <Toggles options={kinds} chosen={kind} textOf={(each) => t.kinds[each]} onChoose={setKind} />
        <Field key={amount.name} label={t[amount.name]} type="number" required min={1} {...amount} />
        <Refused action={action} wording={wording} />
        <button class="primary">{t.create}</button>
      </Form>
    </Dialog>
  );
}

export function GuildDialog({ action, deeds, onClose }: Props) {
  return (
    <Dialog title={t.newGuild} onClose={onClose}>
      <Form onSend={async (value) => (await deeds.join(value('guild'))) && onClose()}>
        <Field label={common.name} name="guild" required />
        <Refused action={action} wording={wording} />
        <button class="primary">{t.join}</button>
      </Form>
    </Dialog>
  );
}
