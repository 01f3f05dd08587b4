import { mutate } from '#web/browser/placar.ts';
import { ChangesIfSatOutDocument, SitOutDocument, type EnteredFragment } from '#web/generated/graphql.ts';
import { closingAfter, dismissing, FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Changes } from '../changes.tsx';
import { called, nextRound, type Tournament } from '../view.ts';
import { n } from '../../words.ts';

interface Props extends Calling {
  readonly tournament: Tournament;
  readonly entrant: EnteredFragment;
}

/** What an entrant is to score in a round that they sit out. */
export interface Absence {
  readonly round: number;
  readonly points: number;
}

const pointsIn = ({ halfPointByes }: EnteredFragment, round: number) =>
  halfPointByes.includes(round) ? 1 : 0;

const labelOf = ({ round, points }: Absence) => (points > 0 ? n.halfPoint : n.noHalfPoint)(round);

/** A Swiss's buttons for the next round, and for the points of the rounds that an entrant has missed. */
export function SittingOut({
  tournament,
  entrant,
  onMissed,
  ...calling
}: Props & { readonly onMissed: (absence: Absence) => void }) {
  const round = nextRound(tournament);
  const card = tournament.standings.find((each) => each.entrant.number === entrant.number)?.rounds ?? [];
  const missed = card.flatMap(({ kind }, index) => (kind === 'MISSED' ? index + 1 : []));
  const otherwise = (each: number) => ({ round: each, points: 1 - pointsIn(entrant, each) });
  const wasOut = entrant.sitsOut.includes(round);
  const send = (out: boolean, points: number) => () =>
    mutate(SitOutDocument, { tournament: tournament.id, entrant: entrant.number, round, out, points });
  const once = closingAfter(calling.action, dismissing(calling));
  const saved = { undo: send(wasOut, pointsIn(entrant, round)) };
  return (
    <>
      {round <= tournament.roundCount && (
        <>
          <button type="button" onClick={once(send(!wasOut, 0), saved)}>
            {(wasOut ? n.sitIn : n.sitOut)(round)}
          </button>
          <button type="button" onClick={once(send(true, otherwise(round).points), saved)}>
            {labelOf(otherwise(round))}
          </button>
        </>
      )}
      {missed.map(otherwise).map((absence) => (
        <button key={absence.round} type="button" onClick={() => onMissed(absence)}>
          {labelOf(absence)}
        </button>
      ))}
    </>
  );
}

/** Gives or takes the half point of a round that has been paired, once it has shown what that does. */
export function MissedRound({
  tournament,
  entrant,
  absence,
  ...calling
}: Props & { readonly absence: Absence }) {
  const asked = { tournament: tournament.id, entrant: entrant.number, ...absence };
  const send = (points: number) => () => mutate(SitOutDocument, { ...asked, out: true, points });
  return (
    <FormDialog
      {...calling}
      title={called(entrant)}
      button={n.confirm}
      call={send(absence.points)}
      saved={{ undo: send(1 - absence.points) }}
    >
      <p>{labelOf(absence)}</p>
      <Changes of={ChangesIfSatOutDocument} variables={asked} tournament={tournament} />
    </FormDialog>
  );
}
