import { useEffect, useState } from 'preact/hooks';
import { pages } from '../../pages.ts';
import { useAction, useLive, useQuery, useServer, type Action } from '#web/browser/hooks.ts';
import { readsHistory, runs } from '#web/browser/rights.ts';
import { FollowMatchDocument, PlayableSidesDocument, type PairingFragment } from '#web/generated/graphql.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { LinkButton } from '#web/ui/links.tsx';
import { Page } from '#web/ui/page.tsx';
import { Share, type Link } from '#web/ui/share.tsx';
import { CallOff } from './call-off.tsx';
import './match.css';
import { Onward } from './onward.tsx';
import { PdnExport } from '../pdn/export.tsx';
import { removing } from '../pdn/remove.ts';
import {
  choosesSeat,
  humanSides,
  linkedSeat,
  matchLink,
  matchPath,
  nameOf,
  ownSides,
  seatAt,
  type Seat,
} from '../sides.ts';
import { Table } from './table.tsx';
import { noteVisit } from '../taken-to.ts';
import { ToBoard } from '../tournament/to-board.tsx';
import { common } from '#web/words.ts';
import { t, wording } from '../words.ts';

keepAwake();

function linksTo(match: PairingFragment, playing: boolean): Link[] {
  const path = matchPath(match.id);
  const grant = { game: 'CHECKERS', id: match.id } as const;
  return [
    ...(playing ? humanSides(match) : []).map((side) => ({
      label: t.playAs(t.sides[side]),
      path: `${path}?side=${side}`,
      grant: { ...grant, seat: side },
    })),
    { label: common.watch, path: `${path}?watch`, grant, watches: playing || 'in time' },
  ];
}

export default function MatchPage({ id }: { id: string }) {
  const action = useAction();
  // A match that is restored is followed afresh, without the wait after a refusal.
  const [changes, setChanges] = useState(0);
  return (
    <Followed
      key={changes}
      {...{ id, action }}
      {...removing(action, () => setChanges((count) => count + 1))}
    />
  );
}

function Followed({
  id,
  action,
  remove,
  restore,
}: { id: string; action: Action } & ReturnType<typeof removing>) {
  const live = useLive(FollowMatchDocument, { id });
  const match = live.refusal ? undefined : live.data?.match;
  const { server } = useServer(live.stale);
  const [dialog, setDialog] = useState<'export' | 'seat'>();
  const [seat, setSeat] = useState(() => seatAt(id, linkedSeat));
  useEffect(() => noteVisit(id), [id]);
  const close = () => setDialog(undefined);
  const people = [live.stale, match?.black.person, match?.white.person].join();
  const playable = useQuery(PlayableSidesDocument, { match: id }, people).data?.playableSides;
  const own = match && server && playable ? ownSides(match, playable, server, seat) : [];
  const [only, second] = own;
  const title = match ? `${t.checkers} · ${t.variants[match.variant]}` : t.checkers;
  const humans = match?.turn && choosesSeat(playable ?? []) ? humanSides(match) : [];
  const choices: Seat[] = humans.length === 2 ? [...humans, 'both'] : humans;
  function sit(chosen: Seat): void {
    history.replaceState(null, '', matchLink(id, chosen));
    setSeat(seatAt(id, chosen));
    close();
  }
  const seatButtons = choices.map((each) => (
    <button key={each} class={only ? '' : 'primary'} onClick={() => sit(each)}>
      {each === 'both' ? t.playBoth : t.playAs(t.sides[each])}
    </button>
  ));
  const wayOn = (
    <div class="buttons">
      <ToBoard refusal={live.refusal} server={server} />
      {live.refusal?.details.reason === 'removed' && runs(server) && (
        <button class="primary" onClick={() => restore(id)}>
          {common.restore}
        </button>
      )}
      {readsHistory(server) && <LinkButton to={pages.archive}>{t.archive}</LinkButton>}
      {(server?.person ?? readsHistory(server)) && <LinkButton to={pages.lobby}>{t.lobby}</LinkButton>}
    </div>
  );
  return (
    <Page
      title={title}
      class="checkers"
      source={live}
      // The table shows refusals itself, where they cover neither a clock nor Accept.
      action={live.refusal ? action : { ...action, refusal: undefined }}
      wayOn={wayOn}
      wording={wording}
      bar={match && <Share links={linksTo(match, Boolean(match.turn))} about={title} />}
      seat={
        match && only && !second && server?.caller === 'TOKEN' && !runs(server)
          ? nameOf(match, only)
          : undefined
      }
    >
      {match && server && playable && (
        <Table match={match} own={own} action={action} seats={!only && seatButtons}>
          <Onward match={match} own={own} server={server} />
          <button onClick={() => setDialog('export')}>PDN</button>
          {only && choices.length > 1 && <button onClick={() => setDialog('seat')}>{t.seat}</button>}
          {runs(server) && !only && <CallOff {...{ match, action }} />}
          {runs(server) && match.imported && <button onClick={() => remove(id)}>{common.remove}</button>}
        </Table>
      )}
      {dialog === 'seat' && (
        <Dialog title={t.seat} onClose={close}>
          <div class="buttons">{seatButtons}</div>
        </Dialog>
      )}
      {match && dialog === 'export' && <PdnExport id={id} version={match.version} onClose={close} />}
    </Page>
  );
}
