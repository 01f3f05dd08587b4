import { useState } from 'preact/hooks';
import { mutate } from '#web/browser/placar.ts';
import { grantsIn } from '#web/browser/rights.ts';
import {
  AddEntrantDocument,
  ReadmitEntrantDocument,
  SitOutDocument,
  UpdateEntrantDocument,
  WithdrawEntrantDocument,
  type EnteredFragment,
} from '#web/generated/graphql.ts';
import { NameField } from '#people/web/name-field.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { onlyEdited } from '#web/ui/edits.ts';
import { Choice, Field, Form } from '#web/ui/form.tsx';
import { Shared } from '#web/ui/share.tsx';
import { closingAfter, FormDialog, useDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { players } from '../new-match.tsx';
import { tournamentPath } from './paths.ts';
import { entrantsOf, nextRound, type ViewProps } from './view.ts';
import { common } from '#web/words.ts';
import { n, t, tournamentRefusals as wording } from '../words.ts';

/** A club's tournament may take a round a week, but a guest's link should not last all year. */
export const linkSeconds = 120 * 24 * 3600;

const RatingField = ({ initial }: { initial?: number | null }) => (
  <Field label={t.rating} name="rating" type="number" min={0} max={9999} defaultValue={initial ?? ''} />
);
const ratingIn = (text: string) => (text ? Number(text) : null);

function Add({ tournament: { id, overTheBoard }, server, action }: ViewProps) {
  async function add(value: (name: string) => string, form: HTMLFormElement): Promise<void> {
    const bot = Number(value('bot')) || null;
    const entrant = {
      name: value('name') || (bot && t.computer(bot)) || null,
      person: value('name-person') || null,
      rating: ratingIn(value('rating')),
      bot,
    };
    if (!(await action.act(() => mutate(AddEntrantDocument, { tournament: id, entrant })))) return;
    form.reset();
    form.querySelector('input')?.focus();
  }
  return (
    <Form class="card off-paper" onSend={add}>
      <NameField label={common.name} name="name" server={server} maxLength={60} />
      <div class="spread">
        <RatingField />
        {!overTheBoard && <Choice label={n.playedBy} name="bot" options={players} />}
        <button class="primary">{n.add}</button>
      </div>
    </Form>
  );
}

function Edit({
  tournament,
  server,
  entrant,
  ...calling
}: ViewProps & Calling & { entrant: EnteredFragment }) {
  const { number, name, rating, bot, withdrawn, sitsOut } = entrant;
  const [doing, setDoing] = useState<'withdrawing' | 'sharing'>();
  const who = { tournament: tournament.id, entrant: number };
  const round = nextRound(tournament);
  const out = !sitsOut.includes(round);
  const once = closingAfter(calling.action, calling.onClose);

  if (doing === 'withdrawing')
    return (
      <FormDialog
        {...calling}
        title={n.withdraw}
        button={n.withdraw}
        call={() => mutate(WithdrawEntrantDocument, who)}
      >
        <p class="wrap">{n.withdrawSure(name)}</p>
        <p>{tournament.dropEarlyLeavers ? n.resultsMayGo : n.resultsStay}</p>
      </FormDialog>
    );
  if (doing === 'sharing') {
    const grant = {
      game: 'TOURNAMENT',
      id: tournament.id,
      seat: String(number),
      expiresInSeconds: linkSeconds,
    } as const;
    return (
      <Dialog title={name} onClose={calling.onClose}>
        <Shared
          link={{ label: n.link, path: `${tournamentPath(tournament.id)}?entrant=${number}`, grant }}
          server={server}
          about={tournament.name}
        />
      </Dialog>
    );
  }
  return (
    <FormDialog
      {...calling}
      title={common.editOf(name)}
      call={(value, form) =>
        mutate(UpdateEntrantDocument, {
          ...who,
          ...onlyEdited(form, { name: value('name'), rating: ratingIn(value('rating')) }),
        })
      }
    >
      <div class="buttons">
        {grantsIn(server, tournament.id) && !tournament.overTheBoard && !bot && (
          <button type="button" onClick={() => setDoing('sharing')}>
            {n.link}
          </button>
        )}
        {tournament.system === 'SWISS' && !withdrawn && round <= tournament.roundCount && (
          <button type="button" onClick={once(() => mutate(SitOutDocument, { ...who, round, out }))}>
            {(out ? n.sitOut : n.sitIn)(round)}
          </button>
        )}
        {withdrawn ? (
          <button type="button" onClick={once(() => mutate(ReadmitEntrantDocument, who))}>
            {n.readmit}
          </button>
        ) : (
          <button type="button" class="danger" onClick={() => setDoing('withdrawing')}>
            {n.withdraw}
          </button>
        )}
      </div>
      <Field label={common.name} name="name" required maxLength={60} defaultValue={name} />
      <RatingField initial={rating} />
    </FormDialog>
  );
}

export function Entrants(props: ViewProps) {
  const { tournament, organises, action } = props;
  const [dialog, show] = useDialog(action, wording, tournament);
  const entrants = entrantsOf(tournament);
  const round = nextRound(tournament);
  return (
    <>
      {organises && round <= tournament.roundCount && <Add {...props} />}
      <section class="card">
        <h2>{n.entrants(entrants.length)}</h2>
        <ul class="lines">
          {entrants.map((entrant) => {
            const { number, name, rating, bot, withdrawn, sitsOut } = entrant;
            const coming = sitsOut.filter((each) => each >= round).join(', ');
            return (
              <li key={number}>
                <p>
                  <b>{`${number}. ${name}`}</b>
                  <small class="muted">
                    {[rating, bot && t.computer(bot), withdrawn ? n.withdrawn : coming && n.sitsOut(coming)]
                      .filter(Boolean)
                      .join(' · ')}
                  </small>
                </p>
                {organises && (
                  <button
                    class="off-paper"
                    aria-label={common.editOf(name)}
                    onClick={() =>
                      show((calling, live) => (
                        <Edit
                          {...props}
                          {...calling}
                          tournament={live}
                          entrant={entrantsOf(live).find((each) => each.number === number) ?? entrant}
                        />
                      ))
                    }
                  >
                    {common.edit}
                  </button>
                )}
              </li>
            );
          })}
        </ul>
      </section>
      {dialog}
    </>
  );
}
