import { useState } from 'preact/hooks';
import { mutate } from '#web/browser/placar.ts';
import { RenameInArenaDocument } from '#web/generated/graphql.ts';
import { Confirm, Dialog } from '#web/ui/dialog.tsx';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Field, Form, Toggles } from '#web/ui/form.tsx';
import { NewName } from '#web/ui/look-alike.tsx';
import { Refused } from '#web/ui/page.tsx';
import type { Deeds } from './deeds.ts';
import { isCharacter, type Entity, type Point } from './entities.ts';
import { namesOf } from './names.ts';
import { common } from '#web/words.ts';
import { g, t, wording } from './words.ts';

interface Props extends Calling {
  readonly deeds: Deeds;
  /** The names that are there already. */
  readonly others: readonly string[];
}

const kinds = ['MELEE', 'RANGED', 'THING'] as const;
const thingHealth = { name: 'health', max: 1e6, defaultValue: '2000' } as const;
const characterLevel = { name: 'level', max: 1000, defaultValue: '1' } as const;

export function CreateDialog({
  at,
  action,
  deeds,
  others,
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
    if (kind !== 'THING') onCharacter(made.id);
  }
  return (
    <Dialog title={t.newcomer} onClose={onClose}>
      <Form onSend={create}>
        <NewName label={common.name} name="name" others={kind === 'THING' ? [] : others} />
        <Toggles options={kinds} chosen={kind} textOf={(each) => t.kinds[each]} onChoose={setKind} />
        <Field key={amount.name} label={t[amount.name]} type="number" required min={1} {...amount} />
        <Refused action={action} wording={wording} />
        <button class="primary">{t.create}</button>
      </Form>
    </Dialog>
  );
}

interface RenameProps extends Calling {
  readonly arena: string;
  readonly entity: Entity;
  readonly entities: readonly Entity[];
}

export function RenameDialog({ arena, entity, entities, ...calling }: RenameProps) {
  const others = entities.filter((each) => isCharacter(entity) && isCharacter(each) && each.id !== entity.id);
  return (
    <FormDialog
      {...calling}
      title={t.rename}
      call={(value) => mutate(RenameInArenaDocument, { arena, actor: entity.id, name: value('name') })}
    >
      <NewName label={common.name} name="name" defaultValue={entity.name} others={namesOf(others)} />
    </FormDialog>
  );
}

export function LeaveDialog({ name, deeds, onClose }: Pick<Props, 'deeds' | 'onClose'> & { name: string }) {
  return (
    <Confirm title={g.leave} text={g.leaving(name)} onYes={() => void deeds.leaveArena()} onClose={onClose} />
  );
}

export function GuildDialog({ action, deeds, others, onClose }: Props) {
  return (
    <Dialog title={t.newGuild} onClose={onClose}>
      <Form onSend={async (value) => (await deeds.join(value('guild'))) && onClose()}>
        <NewName label={common.name} name="guild" others={others} />
        <Refused action={action} wording={wording} />
        <button class="primary">{t.join}</button>
      </Form>
    </Dialog>
  );
}
