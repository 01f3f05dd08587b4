import { useQuery, useTick } from '../client/hooks.ts';
import { linkTo } from '../client/language.ts';
import { runs, type Server } from '../client/rights.ts';
import { ArenasDocument } from '../generated/graphql.ts';
import { Field, Form } from '../ui/form.tsx';
import { arenaPath } from './entities.ts';
import { t } from './words.ts';

export function RpgPanel({ server }: { server: Server }) {
  const arenas = useQuery(ArenasDocument, {}, useTick(5000)).data?.arenas.nodes;
  return (
    <section class="card">
      <h2>{t.combat}</h2>
      {arenas?.length === 0 && <p class="muted">{t.noArenas}</p>}
      <ul class="rows">
        {arenas?.map(({ id, characters }) => (
          <li key={id}>
            <a href={linkTo(arenaPath(id))}>
              <strong class="clip">{t.arena(id)}</strong>
              <span class="clip muted">
                {characters
                  .filter(({ alive }) => alive)
                  .slice(0, 10)
                  .map(({ name }) => name)
                  .join(' · ')}
              </span>
            </a>
          </li>
        ))}
      </ul>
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
