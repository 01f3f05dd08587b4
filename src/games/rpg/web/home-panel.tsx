import { useState } from 'preact/hooks';
import { useQuery, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { runs, type Server } from '#web/browser/rights.ts';
import { ArenasDocument } from '#web/generated/graphql.ts';
import { Field, Form } from '#web/ui/form.tsx';
import { arenaPath } from './entities.ts';
import { t } from './words.ts';

const firstShown = 6;
const mostShown = 200;

export default function RpgPanel({ server }: { server: Server }) {
  const [first, setFirst] = useState(firstShown);
  const { nodes: arenas, pageInfo } = useQuery(ArenasDocument, { first }, useTick(5000)).data?.arenas ?? {};
  return (
    <section class="card">
      <h2>{t.combat}</h2>
      {arenas?.length === 0 && <p class="muted">{t.noArenas}</p>}
      <ul class="rows">
        {arenas?.map(({ id, standings }) => (
          <li key={id}>
            <a href={linkTo(arenaPath(id))}>
              <strong class="clip">{t.arena(id)}</strong>
              <span class="clip muted">{standings.map(({ character }) => character.name).join(' · ')}</span>
            </a>
          </li>
        ))}
      </ul>
      {pageInfo?.hasNextPage && first < mostShown && (
        <button onClick={() => setFirst(Math.min(mostShown, 4 * first))}>{t.moreArenas}</button>
      )}
      {runs(server) && <h3>{t.start}</h3>}
      {runs(server) && (
        <Form class="inline" onSend={(value) => location.assign(linkTo(arenaPath(value('arena'))))}>
          <Field
            label={t.arenaName}
            name="arena"
            required
            pattern="[\w\-]{1,64}"
            title={t.arenaRule}
            defaultValue="main"
          />
          <button class="primary">{t.open}</button>
        </Form>
      )}
    </section>
  );
}
