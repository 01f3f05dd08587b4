import { linkTo } from '#web/browser/language.ts';
import type { ArenasQuery } from '#web/generated/graphql.ts';
import { arenaPath } from './entities.ts';
import { t } from './words.ts';

interface Props {
  readonly arenas: ArenasQuery['arenas']['nodes'] | undefined;
  /** What an arena with nobody in it says. */
  readonly ifEmpty?: string;
}

/** Arenas, each leading to its page, with those who lead in it. */
export const ArenaRows = ({ arenas, ifEmpty }: Props) => (
  <>
    {arenas?.length === 0 && <p class="muted">{t.noArenas}</p>}
    <ul class="rows">
      {arenas?.map(({ id, standings }) => (
        <li key={id}>
          <a class="stacked" href={linkTo(arenaPath(id))}>
            <strong>{t.arena(id)}</strong>
            <span class="clip muted">
              {standings.map(({ character }) => character.name).join(' · ') || ifEmpty}
            </span>
          </a>
        </li>
      ))}
    </ul>
  </>
);
