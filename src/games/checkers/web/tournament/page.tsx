import type { ComponentType } from 'preact';
import { useAction, useLive, useServer } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import type { Server } from '#web/browser/rights.ts';
import { FollowTournamentDocument, UpdateTournamentDocument } from '#web/generated/graphql.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { onlyEdited } from '#web/ui/edits.ts';
import { Field } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import { Share, type Link } from '#web/ui/share.tsx';
import { FormDialog, useDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { askedNumber } from '../asked.ts';
import { Tabs } from '#web/ui/links.tsx';
import { Carrying } from '../match/carrying.tsx';
import '../club.css';
import { clockText } from '../time-controls.tsx';
import { CrossTable } from './cross-table.tsx';
import { Entrants, linkSeconds } from './entrants.tsx';
import { OwnBoard } from './own-board.tsx';
import { tournamentPath, tournamentTvPath } from './paths.ts';
import { holderIn, rightsIn } from './rights.ts';
import { Round } from './round/round.tsx';
import { TermFields, termFields, termsIn } from './terms.tsx';
import './tournament.css';
import { askedView, viewLink, type ViewProps } from './view.ts';
import { common } from '#web/words.ts';
import { n, t, tournamentRefusals as wording } from '../words.ts';

keepAwake();

const views = new Map<string, ComponentType<ViewProps>>([
  ['table', CrossTable],
  ['entrants', Entrants],
]);

function linksTo({ id, finished }: ViewProps['tournament'], { open }: Server): Link[] {
  const watches = finished ? 'past' : 'in time';
  const grant = { game: 'TOURNAMENT', id, expiresInSeconds: linkSeconds } as const;
  return [
    { label: common.tv, path: tournamentTvPath(id), grant, watches },
    { label: common.watch, path: tournamentPath(id) + (open ? '?watch' : ''), grant, watches },
    ...(open ? [] : [{ label: n.organiser, path: tournamentPath(id), grant, caution: n.organiserCaution }]),
  ];
}

function Hall(props: ViewProps) {
  const { tournament, organises, own, action } = props;
  const { id, system, variant, clock, rated, overTheBoard, finished } = tournament;
  const [dialog, show] = useDialog(action, wording, tournament);
  const View = views.get(askedView) ?? Round;
  const terms = [
    n.systems[system],
    t.variants[variant],
    clock && clockText(clock),
    rated && t.rated,
    overTheBoard && n.overTheBoard,
    finished && n.finished,
  ];
  const settings = (calling: Calling, live: typeof tournament) => (
    <FormDialog
      {...calling}
      title={n.settings}
      call={(value, form) =>
        mutate(UpdateTournamentDocument, { tournament: id, ...onlyEdited(form, termsIn(value), termFields) })
      }
    >
      <Field label={common.name} name="name" required maxLength={60} defaultValue={live.name} />
      <TermFields {...live} />
    </FormDialog>
  );
  return (
    <>
      <nav class="buttons views">
        <Tabs options={Object.entries(n.views)} current={askedView} hrefOf={viewLink} />
        <Carrying path={tournamentTvPath(id)}>{common.tv}</Carrying>
        <button onClick={() => print()}>{common.print}</button>
        {organises && <button onClick={() => show(settings)}>{n.settings}</button>}
      </nav>
      <p class="muted">{terms.filter(Boolean).join(' · ')}</p>
      {own && !overTheBoard && !finished && (
        <div class="card off-paper">
          <OwnBoard round={tournament.latest} entrant={own} />
          <p>{n.stay}</p>
        </div>
      )}
      <View {...props} />
      {dialog}
    </>
  );
}

export default function TournamentPage({ id }: { id: string }) {
  const { data, ...source } = useLive(FollowTournamentDocument, {
    id,
    cross: askedView === 'table',
    round: askedNumber('round') ?? 0,
  });
  const { server } = useServer(source.stale);
  const action = useAction();
  const tournament = data?.tournament;
  const props = tournament && server && { tournament, server, action, ...rightsIn(tournament, server) };
  return (
    <Page
      title={tournament?.name ?? t.tournament}
      class="office club tournament"
      bar={props && <Share links={linksTo(props.tournament, props.server)} about={props.tournament.name} />}
      seat={props && holderIn(props.tournament, props.server)}
      {...{ source, action, wording }}
    >
      {props && <Hall {...props} />}
    </Page>
  );
}
