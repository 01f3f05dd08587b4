import { useState } from 'preact/hooks';
import { pages } from '../../pages.ts';
import { download } from '#web/browser/download.ts';
import { useAction, useQuery, useServer } from '#web/browser/hooks.ts';
import { language, linkTo } from '#web/browser/language.ts';
import { explain } from '#web/browser/refusals.ts';
import { runs } from '#web/browser/rights.ts';
import { ArchiveDocument, type ArchiveQuery, type MatchResult } from '#web/generated/graphql.ts';
import { Choice, Field, Form } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import { asked, askedVariant } from '../asked.ts';
import '../club.css';
import { PdnImport } from '../pdn/import.tsx';
import { matchLink, nameOf } from '../sides.ts';
import { common } from '#web/words.ts';
import { a, archiveRefusals as wording, t, variantOptions } from '../words.ts';
import { sidesOf } from '../../match/rules/variant.ts';

const typed = ['player', 'event', 'from', 'to'] as const;
const askedResult = Object.keys(t.results).find((each) => each === asked.get('result')) as
  MatchResult | undefined;

/** A search and its page are in the address, so it can be shared and gone back to. */
function searchIn(value: (name: string) => string | null | undefined): Record<string, string> {
  return Object.fromEntries(
    [...typed, 'variant', 'result'].map((name) => [name, value(name) ?? '']).filter(([, text]) => text),
  ) as Record<string, string>;
}

const search = searchIn((name) =>
  name === 'variant' ? askedVariant : name === 'result' ? askedResult : asked.get(name),
);
const day = new Intl.DateTimeFormat(language, {
  year: 'numeric',
  month: 'short',
  day: 'numeric',
  timeZone: 'UTC',
});

function Found({ match }: { match: ArchiveQuery['archive']['nodes'][number] }) {
  const { id, variant, result, playedOn, ply, tags } = match;
  const event = tags.find(({ name, value }) => name.toLowerCase() === 'event' && value !== '?')?.value;
  const when = playedOn?.length === 10 ? day.format(new Date(playedOn)) : playedOn;
  return (
    <li>
      <a class="stacked" href={matchLink(id)}>
        <b>
          {sidesOf(variant)
            .map((side) => nameOf(match, side))
            .join(' × ')}
        </b>
        <small>
          {[result && t.results[result], a.moves(Math.ceil(ply / 2)), t.variants[variant], when]
            .filter(Boolean)
            .join(' · ')}
        </small>
        {event && <small class="clip">{event}</small>}
      </a>
    </li>
  );
}

export default function ArchivePage() {
  const after = asked.get('after');
  const { data, stale, refusal } = useQuery(ArchiveDocument, { ...search, after });
  const { server } = useServer(stale);
  const action = useAction();
  const [importing, setImporting] = useState(false);
  const mistyped = refusal?.code === 'BAD_USER_INPUT' ? refusal : undefined;
  const { nodes, pageInfo } = data?.archive ?? {};
  const save = () =>
    download(`/checkers/games.pdn?${new URLSearchParams(search).toString()}`, 'checkers-games.pdn');
  return (
    <Page
      title={t.archive}
      class="office club"
      source={{ stale, refusal: mistyped ? undefined : refusal }}
      action={action}
    >
      <Form class="card" onSend={(value) => location.assign(linkTo(pages.archive, searchIn(value)))}>
        <div class="spread">
          <Field label={t.player} name="player" type="search" maxLength={200} defaultValue={search.player} />
          <Field label={a.event} name="event" type="search" maxLength={200} defaultValue={search.event} />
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
          {Boolean(nodes?.length) && (
            <button type="button" onClick={() => void action.act(save)}>
              {a.download}
            </button>
          )}
          {runs(server) && (
            <button type="button" onClick={() => setImporting(true)}>
              {t.importPdn}
            </button>
          )}
        </div>
        {server && !runs(server) && <small class="muted">{a.whoImports}</small>}
        {mistyped && <p role="alert">{explain(mistyped, wording)}</p>}
      </Form>
      {importing && <PdnImport onClose={() => setImporting(false)} />}
      {nodes && (
        <div class="card">
          {nodes.length === 0 && <p class="muted">{a.nothing}</p>}
          <ul class="rows">
            {nodes.map((match) => (
              <Found key={match.id} match={match} />
            ))}
          </ul>
          <div class="buttons">
            {after && (
              <a class="button" href={linkTo(pages.archive, search)}>
                {a.first}
              </a>
            )}
            {pageInfo?.hasNextPage && (
              <a class="button" href={linkTo(pages.archive, { ...search, after: pageInfo.endCursor ?? '' })}>
                {common.nextPage}
              </a>
            )}
          </div>
        </div>
      )}
    </Page>
  );
}
