import { useState } from 'preact/hooks';
import { usualRules } from '../arena/rules/limits.ts';
import { linkTo } from '#web/browser/language.ts';
import { mutate } from '#web/browser/placar.ts';
import type { Server } from '#web/browser/rights.ts';
import { GrantEntryDocument, SetArenaRulesDocument } from '#web/generated/graphql.ts';
import { GrantList } from '#people/web/grant-list.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Field, Form, Toggles } from '#web/ui/form.tsx';
import { Refused } from '#web/ui/page.tsx';
import { Handover, type Granted } from '#web/ui/share.tsx';
import { closingAfter, FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { arenaPath, type Rules } from './entities.ts';
import { t } from './words.ts';

type Props = Calling & { readonly arena: string; readonly rules: Rules | null | undefined };

const usual = { ...usualRules, respawnSeconds: 5 };
const count = { type: 'number', required: true, min: 1 } as const;

export function RulesDialog({ arena, rules, ...calling }: Props) {
  const shown = rules ?? usual;
  const save = (value: (name: string) => string) =>
    mutate(SetArenaRulesDocument, {
      arena,
      ifRules: rules ?? null,
      rules: {
        mostDamage: Number(value('mostDamage')),
        mostHealing: Number(value('mostHealing')),
        cooldownMs: Math.round(1000 * Number(value('cooldown'))),
        speed: Number(value('speed')),
        radius: Number(value('radius')),
        respawnSeconds: value('respawn') === '' ? null : Number(value('respawn')),
      },
    });
  const field = (
    name: keyof typeof t.rule,
    value: number | null | undefined,
    min: number,
    max = 1e6,
    step = '1',
  ) => (
    <Field
      label={t.rule[name]}
      type="number"
      required={name !== 'respawn'}
      defaultValue={String(value ?? '')}
      {...{ name, min, max, step }}
    />
  );
  const once = closingAfter(calling.action, calling.onClose);
  const takeAway = once(() => mutate(SetArenaRulesDocument, { arena, rules: null, ifRules: rules }));
  return (
    <FormDialog {...calling} title={t.rules} call={save}>
      <div class="fields">
        {field('mostDamage', shown.mostDamage, 1)}
        {field('mostHealing', shown.mostHealing, 0)}
      </div>
      <div class="fields">
        {field('cooldown', shown.cooldownMs / 1000, 0, 3600, 'any')}
        {field('speed', shown.speed, 0.01, 1e6, 'any')}
      </div>
      <div class="fields">
        {field('radius', shown.radius, 1, 1e6, 'any')}
        {field('respawn', shown.respawnSeconds, 0, 86_400)}
      </div>
      <p class="muted">{t.rulesHint}</p>
      {rules && (
        <button type="button" class="danger" onClick={takeAway}>
          {t.noRules}
        </button>
      )}
    </FormDialog>
  );
}

/** The way in for visitors: on a server with a key, a code that has a cap and can be revoked. */
export function EntryDialog({ arena, rules, server, action, wording, onClose }: Props & { server: Server }) {
  const [granted, setGranted] = useState<Granted>();
  const links = [
    { label: t.entryLink, path: arenaPath(arena, 'enter') },
    { label: t.tvLink, path: arenaPath(arena, 'arenaTv') },
  ] as const;
  const [chosen, choose] = useState<string>();
  const link = links.find(({ label }) => label === chosen) ?? links[0];
  async function grant(value: (name: string) => string): Promise<void> {
    const terms = { cap: Number(value('cap')), expiresInSeconds: 3600 * Number(value('hours')) };
    const label = t.arena(arena).slice(0, 60);
    const made = await action.act(async () => {
      // With no rules, a visitor could do any damage and go anywhere.
      if (!rules) await mutate(SetArenaRulesDocument, { arena, rules: usual, ifRules: null });
      return mutate(GrantEntryDocument, { arena, label, ...terms });
    });
    if (made) setGranted(made.grantEntry);
  }
  return (
    <Dialog title={t.entryCode} onClose={onClose}>
      {!rules && <p>{server.open ? t.entryWithoutRules : t.entrySetsRules}</p>}
      {(server.open || granted) && (
        <>
          <Toggles options={links.map(({ label }) => label)} chosen={link.label} onChoose={choose} />
          <Handover key={link.label} {...{ link, server, granted }} />
          <a
            class="button primary"
            href={linkTo(arenaPath(arena, 'arenaTv')) + (granted ? `#token=${granted.token}` : '')}
          >
            {t.showOnTv}
          </a>
        </>
      )}
      {!server.open && !granted && (
        <Form onSend={grant}>
          <div class="fields">
            <Field label={t.cap} name="cap" {...count} max={100_000} defaultValue="200" />
            <Field label={t.hours} name="hours" {...count} max={87_600} defaultValue="12" />
          </div>
          <button class="primary">{t.makeCode}</button>
        </Form>
      )}
      <Refused action={action} wording={wording} />
      {!server.open && !granted && (
        <GrantList {...{ server, action }} again={action.busy} kind="ENTRY" place={arena} />
      )}
    </Dialog>
  );
}
