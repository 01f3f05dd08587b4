import { useState } from 'preact/hooks';
import { linkTo } from '#web/browser/language.ts';
import { Field, Form } from '#web/ui/form.tsx';
import { LookAlikes } from '#web/ui/look-alike.tsx';
import { arenaPath } from './entities.ts';
import { t } from './words.ts';

/** Any name opens an arena, so a slip in a listed one would quietly open another. */
export function OpenArena({ listed }: { listed: readonly string[] }) {
  const [typed, setTyped] = useState('');
  return (
    <>
      <Form class="inline" onSend={(value) => location.assign(linkTo(arenaPath(value('arena'))))}>
        <Field
          label={t.arenaName}
          name="arena"
          required
          pattern="[\w\-]{1,64}"
          title={t.arenaRule}
          autocapitalize="none"
          defaultValue="main"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class="primary">{t.open}</button>
      </Form>
      <LookAlikes names={listed.includes(typed) ? [] : [typed]} known={listed} />
    </>
  );
}
