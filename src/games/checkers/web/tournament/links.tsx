import { linkTo } from '#web/browser/language.ts';
import type { ListedFragment } from '#web/generated/graphql.ts';
import { tournamentPath } from './paths.ts';
import { n, t } from '../words.ts';

export function TournamentLinks({ tournaments }: { tournaments: readonly ListedFragment[] }) {
  return (
    <ul class="rows">
      {tournaments.map(({ id, name, system, variant, finished, round, roundCount, entrantCount }) => (
        <li key={id}>
          <a class="stacked" href={linkTo(tournamentPath(id), finished ? { view: 'table' } : {})}>
            <b>{name}</b>
            <small>
              {[
                finished ? n.finished : round ? n.roundOf(round.number, roundCount) : n.notBegun,
                n.systems[system],
                t.variants[variant],
                n.entrants(entrantCount),
              ].join(' · ')}
            </small>
          </a>
        </li>
      ))}
    </ul>
  );
}
