import { useState } from 'preact/hooks';
import { moment } from '#web/browser/dates.ts';
import { useAction, useQuery, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import type { Server } from '#web/browser/rights.ts';
import { InspectedGamesDocument } from '#web/generated/graphql.ts';
import { SectionLinks } from '#web/navigation/links.tsx';
import { Field, Form, Toggles } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import { inspectorPath } from '../paths.ts';
import { g } from '../words.ts';
import { seatPlayer } from './calls.ts';
import type { Rules } from './inspected.ts';
import { w } from './words.ts';

interface Props {
  readonly game: string;
  readonly rules: Rules;
  readonly server: Server | undefined;
}

/** Where the operator chooses a game, and one of its stored games. */
export function StoredGames({ game, rules: { hasTable }, server }: Props) {
  const action = useAction();
  const [order, setOrder] = useState<keyof typeof w.orders>('newest');
  const { after, buttons } = usePaging(order);
  const { data, ...source } = useQuery(
    InspectedGamesDocument,
    { game, after, byId: order === 'id' },
    useTick(5000),
  );
  const page = data?.inspectGame.games;
  const linkOf = (id: string) => linkTo(inspectorPath(game), { id });
  const games = server?.loadedGames.map(({ name }) => ({ path: inspectorPath(name), text: name })) ?? [];
  async function openTable(name: string): Promise<void> {
    const taken = await action.act(() => seatPlayer(game, undefined, name));
    if (taken) location.assign(linkOf(taken.id));
  }
  return (
    <Page
      title={`${g.inspector} · ${game}`}
      class="office inspector"
      wording={w.refusals}
      {...{ source, action }}
    >
      {games.length > 1 && <SectionLinks class="wrap" title={g.inspector} links={games} />}
      <div class="columns">
        <div class="card">
          <Form class="inline" onSend={(value) => location.assign(linkOf(value('id')))}>
            <Field label={hasTable ? w.code : w.id} name="id" required autocapitalize="none" />
            <button>{w.inspect}</button>
          </Form>
          {!hasTable && <p class="muted">{w.anyId}</p>}
        </div>
        {hasTable && (
          <Form class="inline card" onSend={(value) => openTable(value('name'))}>
            <Field label={w.testPlayer} name="name" required defaultValue={w.testName(1)} />
            <button class="primary">{w.openTable}</button>
          </Form>
        )}
      </div>
      <section class="card">
        <div class="tools">
          <h2>{w.storedGames}</h2>
          {hasTable && (
            <Toggles
              options={['newest', 'id']}
              chosen={order}
              textOf={(each) => w.orders[each]}
              onChoose={setOrder}
            />
          )}
        </div>
        {page?.nodes.length === 0 && <p class="muted">{w.noGames}</p>}
        <ul class="rows columns narrow">
          {page?.nodes.map(({ id, version, at, status, unlisted }) => (
            <li key={id}>
              <a class="stacked" href={linkOf(id)}>
                <strong>{id}</strong>
                <span>
                  {[status && w.statuses[status], unlisted && w.unlisted, w.eventCount(version)]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
                <small class="muted">{moment.format(new Date(at))}</small>
              </a>
            </li>
          ))}
        </ul>
        {buttons(page?.pageInfo)}
      </section>
    </Page>
  );
}
