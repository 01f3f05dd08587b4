import { useState } from 'preact/hooks';
import { linkTo } from '#web/browser/language.ts';
import { leaveTo } from '#web/browser/leave.ts';
import { mutate } from '#web/browser/placar.ts';
import { runs } from '#web/browser/rights.ts';
import { shortName } from '#web/browser/short-name.ts';
import { GrantDocument, StartNextSeasonDocument } from '#web/generated/graphql.ts';
import { DeletedThere } from '#web/ui/deleted.tsx';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Field } from '#web/ui/form.tsx';
import { yearInSeconds } from '#web/ui/share.tsx';
import { common } from '#web/words.ts';
import { leaguePath } from '../../paths.ts';
import { s, settings } from '../../words.ts';
import type { ViewProps } from '../view.ts';

/** "Tuesday 2026/27" is followed by "Tuesday 2027/28", and a name with no number gains one. */
const following = (name: string) =>
  /\d\s*$/.test(name)
    ? name.replace(/\d+(?=([-/–]\d+)?\s*$)/g, (number) =>
        String(Number(number) + 1).padStart(number.length, '0'),
      )
    : `${name} 2`;

export function NextSeasonDialog({ league, server, ...calling }: Calling & Omit<ViewProps, 'action'>) {
  const [name, setName] = useState(following(league.name));
  const [typedId, setId] = useState('');
  const id = typedId || shortName(name);
  async function start(): Promise<void> {
    await mutate(StartNextSeasonDocument, { league: league.id, id, name });
    const link = { game: 'LEAGUE', id, label: name, expiresInSeconds: yearInSeconds } as const;
    // A secretary's device keeps a link for each league.
    const token = runs(server) ? undefined : (await mutate(GrantDocument, link)).grant.token;
    await leaveTo(linkTo(leaguePath(id), { view: 'schedule' }) + (token ? `#token=${token}` : ''));
  }
  return (
    <FormDialog title={s.nextSeason} button={s.nextSeason} call={start} {...calling}>
      <p>{s.nextSeasonHint}</p>
      <Field
        label={common.name}
        required
        defaultValue={following(league.name)}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <Field
        label={settings.id[0] ?? ''}
        onInput={({ currentTarget }) => setId(currentTarget.value)}
        placeholder={shortName(name)}
        required={!shortName(name)}
        pattern="[\w\-]{1,64}"
      />
      {runs(server) && <DeletedThere game="LEAGUE" id={id} />}
    </FormDialog>
  );
}
