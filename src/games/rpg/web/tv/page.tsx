import { byStanding } from '../../arena/rules/standings.ts';
import { useServer } from '#web/browser/hooks.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { Page } from '#web/ui/page.tsx';
import { useSize } from '#web/ui/size.ts';
import { useSlides } from '#web/ui/slides.tsx';
import { guildsOf, type Character, type Colours } from '../entities.ts';
import { Field } from '../field/field.tsx';
import { useArena, type FieldOfPlay } from '../live.ts';
import { overview } from '../field/map.tsx';
import { number } from '../numbers.ts';
import { t, v } from '../words.ts';
import { Entry } from './entry.tsx';
import './tv.css';

keepAwake();

/** The leaders always show. Below them, the rest turn past. */
const [leaders, turning] = [5, 10];

const brief = (damage: number) => (damage < 100_000 ? String(damage) : `${Math.floor(damage / 1000)}k`);

function Ground({ field }: { field: FieldOfPlay }) {
  const [frame, size] = useSize<HTMLDivElement>();
  return (
    <div class="map" ref={frame}>
      <Field field={field} view={overview(field, size)} size={size} />
      {field.entities.length === 0 && <p class="empty">{t.emptyWatched}</p>}
    </div>
  );
}

function Standings({ characters, colours }: { characters: readonly Character[]; colours: Colours }) {
  const rows = [...characters].sort(byStanding).map((each, index) => (
    <tr key={each.id} class={each.health === 0 ? 'muted' : undefined}>
      <td>{index + 1}</td>
      <th
        scope="row"
        class="clip"
        style={{ borderColor: colours.get(guildsOf(each)[0] ?? '') ?? 'transparent' }}
      >
        {each.name}
      </th>
      <td class="kills">{number(each.kills)}</td>
      <td>{number(each.deaths)}</td>
      <td>{brief(each.damageDealt)}</td>
    </tr>
  ));
  const pages = Array.from({ length: Math.ceil((rows.length - leaders) / turning) }, (_, page) => ({
    title: '',
    content: rows.slice(leaders + page * turning, leaders + (page + 1) * turning),
  }));
  const { content } = useSlides(pages);
  return (
    <table class="arena-standings" aria-label={v.standings}>
      <thead>
        <tr>
          <th colSpan={2}>{v.standings}</th>
          {v.short.map((short, index) => (
            <th key={short} aria-label={v.columns[index]}>
              {short}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.slice(0, leaders)}</tbody>
      <tbody>{content}</tbody>
    </table>
  );
}

export default function ArenaTv({ id }: { id: string }) {
  const { source, arena, field } = useArena(id);
  const { server } = useServer(source.stale);
  return (
    <Page
      title={t.arena(id)}
      class="slides arena-tv"
      source={source}
      forTv
      bar={arena && <p class="slide">{t.round(arena.round)}</p>}
    >
      {arena && (
        <>
          <Standings characters={arena.characters} colours={field.colours} />
          <Ground field={field} />
          <aside>
            {server && <Entry {...{ id, server }} ruled={Boolean(arena.rules)} />}
            <h2>{v.latest}</h2>
            {arena.latestKills.length === 0 && <p class="muted">{v.noKills}</p>}
            <ol class="latest-kills">
              {arena.latestKills.map(({ version, killer, victim }) => (
                <li key={version}>
                  <bdi class="clip">{killer.name}</bdi>
                  <span role="img" aria-label={v.felled}>
                    ›
                  </span>
                  <bdi class="clip">{victim.name}</bdi>
                </li>
              ))}
            </ol>
          </aside>
        </>
      )}
    </Page>
  );
}
