import { usualRules } from '../../arena/rules/limits.ts';
import { mutate } from '#web/browser/placar.ts';
import { SetArenaRulesDocument } from '#web/generated/graphql.ts';
import { Field } from '#web/ui/form.tsx';
import { closingAfter, FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { type Rules } from '../entities.ts';
import { t } from '../words.ts';

export type RuledProps = Calling & { readonly arena: string; readonly rules: Rules | null | undefined };

export const usual = { ...usualRules, respawnSeconds: 5 };

export function RulesDialog({ arena, rules, ...calling }: RuledProps) {
  const shown = rules ?? usual;
  const before = rules ?? null;
  const set = (wanted: Rules | null, ifRules: Rules | null) =>
    mutate(SetArenaRulesDocument, { arena, rules: wanted, ifRules });
  const change = async (wanted: Rules | null) => {
    await set(wanted, before);
    return { undo: () => set(before, wanted) };
  };
  const save = (value: (name: string) => string) =>
    change({
      mostDamage: Number(value('mostDamage')),
      mostHealing: Number(value('mostHealing')),
      cooldownMs: Math.round(1000 * Number(value('cooldown'))),
      speed: Number(value('speed')),
      radius: Number(value('radius')),
      respawnSeconds: value('respawn') === '' ? null : Number(value('respawn')),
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
  const takeAway = once(
    () => change(null),
    (done) => ({ ...done, text: t.rulesTaken }),
  );
  return (
    <FormDialog {...calling} title={t.rules} call={save} saved={(done) => ({ ...done, text: t.rulesSet })}>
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
