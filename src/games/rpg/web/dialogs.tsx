import { useState } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Field, Form } from '#web/ui/form.tsx';
import { Refused } from '#web/ui/page.tsx';
import type { Deeds } from './deeds.ts';
import type { Point } from './entities.ts';
import { common } from '#web/words.ts';
import { t, wording } from './words.ts';

interface Props {
  readonly action: Action;
  readonly deeds: Deeds;
  readonly onClose: () => void;
}

const kinds = ['MELEE', 'RANGED', 'THING'] as const;

export function CreateDialog({
  at,
  action,
  deeds,
  onClose,
  onCharacter,
}: Props & { at: Point; onCharacter: (id: string) => void }) {
  const [kind, setKind] = useState<(typeof kinds)[number]>('MELEE');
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
        <div class="buttons">
          {kinds.map((each) => (
            <button key={each} type="button" aria-pressed={each === kind} onClick={() => setKind(each)}>
              {t.kinds[each]}
            </button>
          ))}
        </div>
        {kind === 'THING' ? (
          <Field
            key="health"
            label={t.health}
            name="health"
            type="number"
            required
            min={1}
            max={1e6}
            defaultValue="2000"
          />
        ) : (
          <Field
            key="level"
            label={t.level}
            name="level"
            type="number"
            required
            min={1}
            max={1000}
            defaultValue="1"
          />
        )}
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
