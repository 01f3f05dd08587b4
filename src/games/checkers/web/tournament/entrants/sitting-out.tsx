import { mutate } from '#web/browser/placar.ts';
import { SitOutDocument, type EnteredFragment } from '#web/generated/graphql.ts';
import { closingAfter, dismissing, type Calling } from '#web/ui/form-dialog.tsx';
import { nextRound, type Tournament } from '../view.ts';
import { n } from '../../words.ts';

interface Props extends Calling {
  readonly tournament: Tournament;
  readonly entrant: EnteredFragment;
}

/** A Swiss's buttons for the next round, and for the points of the rounds that an entrant has missed. */
export function SittingOut({ tournament, entrant: { number, sitsOut, halfPointByes }, ...calling }: Props) {
  const next = nextRound(tournament);
  const card = tournament.standings.find(({ entrant }) => entrant.number === number)?.rounds ?? [];
  const missed = card.flatMap(({ kind }, index) => (kind === 'MISSED' ? index + 1 : []));
  const scores = (round: number) => halfPointByes.includes(round);
  const send = (round: number, out: boolean, half: boolean) => () =>
    mutate(SitOutDocument, { tournament: tournament.id, entrant: number, round, out, points: half ? 1 : 0 });
  const button = (label: string, round: number, out: boolean, half: boolean) => {
    const undo = send(round, round < next || sitsOut.includes(round), scores(round));
    const once = closingAfter(calling.action, dismissing(calling));
    return (
      <button key={label} type="button" onClick={once(send(round, out, half), { undo })}>
        {label}
      </button>
    );
  };
  const out = sitsOut.includes(next);
  const toggle = (round: number) =>
    button((scores(round) ? n.noHalfPoint : n.halfPoint)(round), round, true, !scores(round));
  return (
    <>
      {next <= tournament.roundCount && [
        button((out ? n.sitIn : n.sitOut)(next), next, !out, false),
        toggle(next),
      ]}
      {missed.map(toggle)}
    </>
  );
}
