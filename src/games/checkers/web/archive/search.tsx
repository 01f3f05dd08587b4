import { pages } from '../../pages.ts';
import type { Refusal } from '#client/index.ts';
import { download } from '#web/browser/download.ts';
import type { Action } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { explain } from '#web/browser/refusals.ts';
import type { MatchResult } from '#web/generated/graphql.ts';
import { Choice, Field, Form } from '#web/ui/form.tsx';
import { asked } from '#web/browser/asked.ts';
import { askedVariant } from '../asked.ts';
import { a, archiveRefusals as wording, t, variantOptions } from '../words.ts';

const typed = ['player', 'opponent', 'event', 'from', 'to'] as const;
const askedResult = Object.keys(t.results).find((each) => each === asked.get('result')) as
  MatchResult | undefined;

/** A search and its page are in the address, so it can be shared and gone back to. */
function searchIn(value: (name: string) => string | null | undefined): Record<string, string> {
  return Object.fromEntries(
    [...typed, 'variant', 'result'].map((name) => [name, value(name) ?? '']).filter(([, text]) => text),
  ) as Record<string, string>;
}

export const search = searchIn((name) =>
  name === 'variant' ? askedVariant : name === 'result' ? askedResult : asked.get(name),
);

interface Props {
  readonly action: Action;
  readonly found: boolean;
  readonly mistyped: Refusal | undefined;
}

export function SearchForm({ action, found, mistyped }: Props) {
  const save = () =>
    download(`/checkers/games.pdn?${new URLSearchParams(search).toString()}`, 'checkers-games.pdn');
  const words = { type: 'search', maxLength: 200 } as const;
  return (
    <Form class="card" onSend={(value) => location.assign(linkTo(pages.archive, searchIn(value)))}>
      <div class="spread">
        <Field label={t.player} name="player" {...words} defaultValue={search.player} />
        <Field label={a.opponent} name="opponent" {...words} defaultValue={search.opponent} />
        <Field label={a.event} name="event" {...words} defaultValue={search.event} />
        <Field label={a.from} name="from" type="date" placeholder="2026-03-14" defaultValue={search.from} />
        <Field label={a.to} name="to" type="date" placeholder="2026-03-14" defaultValue={search.to} />
        <Choice
          label={t.variant}
          name="variant"
          options={[['', a.any], ...variantOptions]}
          initial={askedVariant ?? ''}
        />
        <Choice
          label={t.result}
          name="result"
          options={[['', a.any], ...Object.entries(t.results)]}
          initial={askedResult ?? ''}
        />
      </div>
      <div class="buttons">
        <button class="primary">{a.search}</button>
        {found && (
          <button type="button" onClick={() => void action.act(save)}>
            {a.download}
          </button>
        )}
      </div>
      {mistyped && <p role="alert">{explain(mistyped, wording)}</p>}
    </Form>
  );
}
