import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { useAction, useLive, useServer, type Action } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import { holding, type Server } from '#web/browser/rights.ts';
import { watching } from '#web/browser/secret.ts';
import { FollowTournamentDocument, RestoreTournamentDocument } from '#web/generated/graphql.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { Page } from '#web/ui/page.tsx';
import { Share, type Link } from '#web/ui/share.tsx';
import { useDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { askedNumber } from '#web/browser/asked.ts';
import { Tabs } from '#web/ui/links.tsx';
import { Carrying } from '../match/carrying.tsx';
import '../club.css';
import { clockText } from '../time-controls.tsx';
import { CrossTable } from './cross-table.tsx';
import { Entrants } from './entrants/entrants.tsx';
import { OwnBoard } from './own-board.tsx';
import { tournamentPath, tournamentTvPath } from './paths.ts';
import { holderIn, isOutdated, linkSeconds, rightsIn } from './rights.ts';
import { Round } from './round/round.tsx';
import { Scoresheet } from './scoresheet/scoresheet.tsx';
import { Settings } from './settings.tsx';
import './tournament.css';
import { askedView, isDeleted, viewLink, type ViewProps } from './view.ts';
import { common } from '#web/words.ts';
import { n, t, tournamentRefusals as wording } from '../words.ts';

keepAwake();

const views = new Map<string, ComponentType<ViewProps>>([
  ['table', CrossTable],
  ['entrants', Entrants],
]);

const entering = askedView === 'moves';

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
  const { tournament, server, organises, own, action } = props;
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
  const settings = (calling: Calling, live: typeof tournament) => <Settings {...calling} tournament={live} />;
  return (
    <>
      <nav class="buttons views">
        <Tabs options={Object.entries(n.views)} current={askedView} hrefOf={viewLink} />
        <Carrying path={tournamentTvPath(id)}>{common.tv}</Carrying>
        <button onClick={() => print()}>{common.print}</button>
        {organises && <button onClick={() => show(settings)}>{n.settings}</button>}
      </nav>
      <p class="muted">{terms.filter(Boolean).join(' · ')}</p>
      {isOutdated(tournament, server) && <p class="card hint off-paper">{n.outdatedLink}</p>}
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

interface Props {
  readonly id: string;
  readonly action: Action;
  readonly onRestored: () => void;
}

function Followed({ id, action, onRestored }: Props) {
  const { data, ...source } = useLive(FollowTournamentDocument, {
    id,
    cross: views.has(askedView),
    round: askedNumber('round') ?? 0,
  });
  const { server } = useServer(source.stale);
  const tournament = source.refusal ? undefined : data?.tournament;
  const props = tournament && server && { tournament, server, action, ...rightsIn(tournament, server) };
  const restore = () =>
    void action
      .save(() => mutate(RestoreTournamentDocument, { tournament: id }), { text: n.restored })
      .then(onRestored);
  const held = watching ? undefined : holding(server, (place) => place === id.toLowerCase());
  const organises = held !== undefined && !held.seat;
  const ifDeleted = organises ? (
    <>
      <p>{n.restorable}</p>
      <button class="primary" onClick={restore}>
        {common.restore}
      </button>
    </>
  ) : (
    <p>{n.askToRestore}</p>
  );
  return (
    <Page
      title={tournament?.name ?? t.tournament}
      class={entering ? 'checkers' : 'office club tournament'}
      bar={
        props &&
        !entering &&
        !isOutdated(props.tournament, props.server) && (
          <Share links={linksTo(props.tournament, props.server)} about={props.tournament.name} />
        )
      }
      seat={
        props
          ? holderIn(props.tournament, props.server)
          : organises && server?.grant?.place
            ? n.organiser
            : undefined
      }
      wayOn={server && isDeleted(source.refusal) && ifDeleted}
      // The board shows refusals itself.
      action={entering && props ? { ...action, refusal: undefined } : action}
      {...{ source, wording }}
    >
      {props && (entering ? <Scoresheet {...props} /> : <Hall {...props} />)}
    </Page>
  );
}

export default function TournamentPage({ id }: { id: string }) {
  const action = useAction();
  // A refused subscription would wait a while before it tried again.
  const [restores, setRestores] = useState(0);
  return <Followed key={restores} {...{ id, action }} onRestored={() => setRestores(restores + 1)} />;
}
