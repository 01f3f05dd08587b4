import { isNeutral } from '#contract/names.ts';
import { mutate } from '#web/browser/placar.ts';
import {
  RemoveEntrantDocument,
  RestoreEntrantDocument,
  type EnteredFragment,
} from '#web/generated/graphql.ts';
import { useDialog } from '#web/ui/form-dialog.tsx';
import { called, entrantIn, entrantsOf, nextRound, type ViewProps } from '../view.ts';
import { Add } from './add.tsx';
import { Edit } from './edit.tsx';
import { common } from '#web/words.ts';
import { computerOf } from '../../computers.ts';
import { n, tournamentRefusals as wording } from '../../words.ts';

function presenceOf({ name, withdrawn, sitsOut, halfPointByes }: EnteredFragment, next: number) {
  if (withdrawn) return [n.withdrawn];
  if (isNeutral(name)) return [n.erased];
  const coming = sitsOut.filter((each) => each >= next && !halfPointByes.includes(each)).join(', ');
  return [coming && n.sitsOut(coming), halfPointByes.length > 0 && n.hasHalfPoint(halfPointByes.join(', '))];
}

function Removed({ tournament: { id, removedEntrants }, action }: ViewProps) {
  const restore = (entrant: number) =>
    void action.save(() => mutate(RestoreEntrantDocument, { tournament: id, entrant }), {
      undo: () => mutate(RemoveEntrantDocument, { tournament: id, entrant }),
    });
  return (
    <section class="card off-paper">
      <h2>{n.removedOnes}</h2>
      <p class="muted">{n.untilNumberIsUsed}</p>
      <ul class="lines">
        {removedEntrants.map(({ number, name }) => (
          <li key={number}>
            <p>{`${number}. ${name}`}</p>
            <button aria-label={`${common.restore}: ${name}`} onClick={() => restore(number)}>
              {common.restore}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Entrants(props: ViewProps) {
  const { tournament, server, organises, action } = props;
  const [dialog, show] = useDialog(action, wording, tournament);
  const entrants = entrantsOf(tournament);
  const round = nextRound(tournament);
  // Once another device has removed them, their number may be someone else's.
  const edit = ({ number, linksSince }: EnteredFragment) =>
    show((calling, live) => {
      const entrant = entrantIn(live, number);
      if (!entrant || entrant.linksSince !== linksSince) return null;
      return <Edit {...calling} {...{ server, entrant }} tournament={live} />;
    });
  return (
    <>
      {organises && round <= tournament.roundCount && <Add {...props} />}
      <section class="card">
        <h2>{n.entrants(entrants.length)}</h2>
        <ul class="lines">
          {entrants.map((entrant) => {
            const { number, rating } = entrant;
            return (
              <li key={number}>
                <p>
                  <b>{`${number}. ${called(entrant)}`}</b>
                  <small class="muted">
                    {[rating, computerOf(entrant), ...presenceOf(entrant, round)].filter(Boolean).join(' · ')}
                  </small>
                </p>
                {organises && (
                  <button
                    class="off-paper"
                    aria-label={common.editOf(called(entrant))}
                    onClick={() => edit(entrant)}
                  >
                    {common.edit}
                  </button>
                )}
              </li>
            );
          })}
        </ul>
      </section>
      {organises && tournament.removedEntrants.length > 0 && <Removed {...props} />}
      {dialog}
    </>
  );
}
