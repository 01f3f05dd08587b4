import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '#client/index.ts';
import { NameField } from '#people/web/name-field.tsx';
import { mutate } from '#web/browser/placar.ts';
import { explain } from '#web/browser/refusals.ts';
import { grantsIn, runs } from '#web/browser/rights.ts';
import {
  ChangesIfWithdrawnDocument,
  ReadmitEntrantDocument,
  RemoveEntrantDocument,
  RestoreEntrantDocument,
  UpdateEntrantDocument,
  WithdrawEntrantDocument,
  type EnteredFragment,
} from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { onlyEdited } from '#web/ui/edits.ts';
import { closingAfter, dismissing, FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { LookAlikes, NewName } from '#web/ui/look-alike.tsx';
import { Shared } from '#web/ui/share.tsx';
import { playerOf, sides } from '../../../match/rules/side.ts';
import { Changes } from '../changes.tsx';
import { tournamentPath } from '../paths.ts';
import { linkSeconds } from '../rights.ts';
import { called, entrantsOf, type Board, type ViewProps } from '../view.ts';
import { RatingField, ratingIn } from './rating-field.tsx';
import { MissedRound, SittingOut, type Absence } from './sitting-out.tsx';
import { common } from '#web/words.ts';
import { n, w } from '../../words.ts';
import { isComputer } from '../../../match/rules/side.ts';

type Props = Calling & Pick<ViewProps, 'tournament' | 'server'> & { readonly entrant: EnteredFragment };

/** `held` is why they could not be removed, where that is what was tried. */
function Withdraw({
  tournament,
  entrant,
  held,
  ...calling
}: Omit<Props, 'server'> & { held: Refusal | undefined }) {
  const who = { tournament: tournament.id, entrant: entrant.number };
  // A forfeit from an earlier withdrawal is no part of this one.
  const replay = tournament.latest?.boards.some(
    ({ result, white, black }) => !result && [white.number, black.number].includes(entrant.number),
  );
  return (
    <FormDialog
      {...calling}
      title={n.withdraw}
      button={n.withdraw}
      call={() => mutate(WithdrawEntrantDocument, who)}
      saved={{
        text: n.withdrew(called(entrant)),
        undo: () => mutate(ReadmitEntrantDocument, { ...who, replay }),
      }}
    >
      {held && <p class="hint" role="alert">{`${explain(held, calling.wording)} ${n.withdrawInstead}`}</p>}
      <p class="wrap">{n.withdrawSure(called(entrant))}</p>
      <p>{tournament.dropEarlyLeavers ? n.resultsMayGo : n.resultsStay}</p>
      {tournament.latest && (
        <Changes of={ChangesIfWithdrawnDocument} variables={who} tournament={tournament} />
      )}
    </FormDialog>
  );
}

function LinkToPlay({ tournament: { id, name }, server, entrant, onClose }: Props) {
  const grant = {
    game: 'TOURNAMENT',
    id,
    seat: String(entrant.number),
    expiresInSeconds: linkSeconds,
  } as const;
  const link = { label: n.link, path: `${tournamentPath(id)}?entrant=${entrant.number}`, grant };
  return (
    <Dialog title={called(entrant)} onClose={onClose}>
      <Shared {...{ link, server }} about={name} />
    </Dialog>
  );
}

/** Whether the entrant's withdrawal ended this board's match. */
const wasCutShort = (board: Board, entrant: number) =>
  Boolean(board.matchId) &&
  !board.ruled &&
  !board.playedResult &&
  sides.some((side) => playerOf(board, side).number === entrant && board.result?.startsWith(side) === false);

/** The name goes with a change of person, who would otherwise bring their own. */
const fields = { name: /^name/, person: /^name-person$/ };

export function Edit(props: Props) {
  const { tournament, server, entrant, ...calling } = props;
  const { number, name, person, rating, withdrawn } = entrant;
  const [doing, setDoing] = useState<'withdrawing' | 'sharing'>();
  const [typed, setTyped] = useState('');
  const [held, setHeld] = useState<Refusal>();
  const [absence, setAbsence] = useState<Absence>();
  const { refusal, dismiss } = calling.action;
  useEffect(() => {
    if (refusal?.code !== 'IN_USE' || withdrawn) return;
    setHeld(refusal);
    dismiss();
  }, [refusal]);
  if (doing === 'sharing') return <LinkToPlay {...props} />;
  if (absence) return <MissedRound {...calling} {...{ tournament, entrant, absence }} />;
  if (doing ?? held) return <Withdraw {...calling} {...{ tournament, entrant, held }} />;

  const who = { tournament: tournament.id, entrant: number };
  const once = closingAfter(calling.action, dismissing(calling));
  const remove = once(() => mutate(RemoveEntrantDocument, who), {
    text: n.removed(called(entrant)),
    undo: () => mutate(RestoreEntrantDocument, who),
  });
  const readmit = (replay: boolean) =>
    once(() => mutate(ReadmitEntrantDocument, { ...who, replay }), {
      undo: () => mutate(WithdrawEntrantDocument, who),
    });
  async function update(value: (name: string) => string, form: HTMLFormElement) {
    const was = onlyEdited(form, { name, rating, person }, fields);
    const given = {
      name: value('name'),
      rating: ratingIn(value('rating')),
      person: value('name-person') || null,
    };
    const edits = onlyEdited(form, given, fields);
    await mutate(UpdateEntrantDocument, { ...who, ...edits });
    return { undo: () => mutate(UpdateEntrantDocument, { ...who, ...was }) };
  }
  const others = entrantsOf(tournament).flatMap((each) => (each.number === number ? [] : each.name));
  return (
    <FormDialog {...calling} title={common.editOf(called(entrant))} call={update} saved={(saved) => saved}>
      <div class="buttons">
        {grantsIn(server, tournament.id) && !tournament.overTheBoard && !isComputer(entrant) && (
          <button type="button" onClick={() => setDoing('sharing')}>
            {n.link}
          </button>
        )}
        {tournament.system === 'SWISS' && !withdrawn && (
          <SittingOut {...calling} {...{ tournament, entrant }} onMissed={setAbsence} />
        )}
        {withdrawn ? (
          <button type="button" onClick={readmit(false)}>
            {n.readmit}
          </button>
        ) : (
          <button type="button" class="danger" onClick={() => setDoing('withdrawing')}>
            {n.withdraw}
          </button>
        )}
        {withdrawn &&
          !tournament.overTheBoard &&
          tournament.latest?.boards.some((board) => wasCutShort(board, number)) && (
            <button type="button" onClick={readmit(true)}>
              {n.readmitAndReplay}
            </button>
          )}
        <button type="button" class="danger" onClick={remove}>
          {n.remove}
        </button>
      </div>
      {tournament.overTheBoard && runs(server) ? (
        <>
          <div onInput={({ target }) => setTyped((target as HTMLInputElement).value.trim())}>
            <NameField
              label={common.name}
              name="name"
              server={server}
              initial={{ name, person }}
              required
              maxLength={60}
            />
          </div>
          <LookAlikes names={[typed]} known={others} />
        </>
      ) : (
        <NewName label={common.name} name="name" defaultValue={name} others={others} />
      )}
      {tournament.overTheBoard && tournament.rated && person && (
        <p class="muted">{runs(server) ? w.personStays : w.samePerson}</p>
      )}
      <RatingField initial={rating} />
    </FormDialog>
  );
}
