import { useQuery } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { PersonLeaguesDocument } from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import { leaguePath } from '../paths.ts';
import { l, t } from '../words.ts';

export function PersonLeagues({ person: { id, formerIds }, again }: SectionProps) {
  const leagues = useQuery(PersonLeaguesDocument, { id }, again).data?.person?.leagues;
  if (!leagues?.length) return null;
  return (
    <section class="card">
      <h2>{t.leagues}</h2>
      <ul class="rows">
        {leagues.flatMap((league) =>
          league.bowlers
            .filter(({ person }) => person && [id, ...formerIds].includes(person))
            .map(({ number, games, average }) => (
              <li key={`${league.id} ${number}`}>
                <a href={linkTo(leaguePath(league.id), { view: 'bowler', bowler: String(number) })}>
                  <strong class="clip">{league.name}</strong>
                  <span class="muted">
                    {average === null ? l.noGames : `${t.average} ${average} · ${t.games} ${games}`}
                  </span>
                </a>
              </li>
            )),
        )}
      </ul>
    </section>
  );
}
