import {
  RestoreLeagueBowlerDocument,
  RestoreLeagueTeamDocument,
  type LeagueBowlersQuery,
} from '#web/generated/graphql.ts';
import { RestoreRow } from '#web/ui/deleted.tsx';
import { l, s } from '../../words.ts';
import { change } from '../change.tsx';
import type { ViewProps } from '../view.ts';

type Lists = Pick<NonNullable<LeagueBowlersQuery['league']>, 'removedTeams' | 'removedBowlers'>;

/** The teams and bowlers that were removed or merged, each with its way back. */
export function Removed({ league: { id: league }, action, removedTeams, removedBowlers }: ViewProps & Lists) {
  const rows = [
    ...removedTeams.map(({ number: team, name }) => ({
      name,
      what: l.teamNumber(team),
      restore: () => change(RestoreLeagueTeamDocument, { league, team }),
    })),
    ...removedBowlers.map(({ number: bowler, name, mergedInto }) => ({
      name,
      what: mergedInto ? s.mergedInto(mergedInto) : l.bowler,
      restore: () => change(RestoreLeagueBowlerDocument, { league, bowler }),
    })),
  ];
  if (rows.length === 0) return null;
  return (
    <section class="card" aria-label={s.removedOnes}>
      <h2>{s.removedOnes}</h2>
      <ul class="rows with-buttons">
        {rows.map(({ name, what, restore }, index) => (
          <RestoreRow
            key={index}
            name={name}
            about={what}
            onRestore={() => void action.save(restore, { text: s.restored(name) })}
          />
        ))}
      </ul>
    </section>
  );
}
