import { useState } from 'preact/hooks';
import { useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { runs } from '#web/browser/rights.ts';
import { ArenasDocument } from '#web/generated/graphql.ts';
import '#web/styles/office.css';
import { Field, Form } from '#web/ui/form.tsx';
import { KeptLinks } from '#web/ui/links.tsx';
import { LookAlikes } from '#web/ui/look-alike.tsx';
import { Page } from '#web/ui/page.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import { arenaPath } from './entities.ts';
import { t } from './words.ts';

const pageSize = 20;

/** Any name opens an arena, so a slip in a listed one would quietly open another. */
function OpenArena({ listed }: { listed: readonly string[] }) {
  const [typed, setTyped] = useState('');
  return (
    <section class="card">
      <h2>{t.start}</h2>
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
    </section>
  );
}

export default function Arenas() {
  const { after, buttons } = usePaging();
  const { data, ...source } = useQuery(ArenasDocument, { first: pageSize, after }, useTick(5000));
  const { server } = useServer(source.stale);
  const arenas = data?.arenas.nodes;
  return (
    <Page
      title={t.arenas}
      class="office"
      source={source}
      wayOn={<KeptLinks sort="Arena" pathOf={arenaPath} />}
    >
      {arenas && server && (
        <>
          {runs(server) && <OpenArena listed={arenas.map(({ id }) => id)} />}
          <section class="card">
            {arenas.length === 0 && <p class="muted">{t.noArenas}</p>}
            <ul class="rows">
              {arenas.map(({ id, standings }) => (
                <li key={id}>
                  <a class="stacked" href={linkTo(arenaPath(id))}>
                    <strong>{t.arena(id)}</strong>
                    <span class="clip muted">
                      {standings.map(({ character }) => character.name).join(' · ') || t.noOne}
                    </span>
                  </a>
                </li>
              ))}
            </ul>
            {buttons(data.arenas.pageInfo)}
          </section>
        </>
      )}
    </Page>
  );
}
