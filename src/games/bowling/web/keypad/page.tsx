import { useEffect, useState } from 'preact/hooks';
import { useAction, useLive, useServer, type Action } from '#web/browser/hooks.ts';
import { dropGameLink } from '#web/browser/secret.ts';
import { LaneDocument } from '#web/generated/graphql.ts';
import { Page } from '#web/ui/page.tsx';
import { Share, yearInSeconds, type Link } from '#web/ui/share.tsx';
import { useNotices } from '../lane-notices.tsx';
import { turnOn } from '../live-lanes.ts';
import { partyLink } from '../party-link.ts';
import { keypadPath, screenPath } from '../paths.ts';
import { useFollowParty } from './follow-party.ts';
import { FreeLane } from './free-lane.tsx';
import './keypad.css';
import { isPartyLink, rightsOn } from './rights.ts';
import { Scoring } from './scoring.tsx';
import { forgetSetUp } from './set-up.tsx';
import { k, t, wording } from '../words.ts';

export default function Keypad({ id }: { id: string }) {
  const [alley, moveTo] = useState(id);
  // It outlasts the lane, as a tap's answer may come after the party has moved.
  const action = useAction();
  return <LaneKeypad key={alley} alley={alley} action={action} onMove={moveTo} />;
}

interface Props {
  readonly alley: string;
  readonly action: Action;
  readonly onMove: (alley: string) => void;
}

function LaneKeypad({ alley, action, onMove }: Props) {
  const lane = useLive(LaneDocument, { alley });
  const board = lane.data?.scoreboard;
  const notices = useNotices(alley);
  const { server } = useServer(lane.stale);
  const { looking, left, rebind } = useFollowParty(alley, lane, server, onMove);
  const rights = server && rightsOn(server, alley, board);
  // A party's phone does not become the next party's keypad.
  const over = isPartyLink(server)
    ? board !== undefined && server?.grant?.place !== board?.id
    : left && Boolean(board);
  const ready = server && rights && !looking;
  const own = rights && !rights.whole ? board?.players.find(rights.bowlsAs) : undefined;
  useEffect(() => {
    if (board) forgetSetUp(alley);
  }, [board?.id]);
  const spent = ready && over && isPartyLink(server);
  useEffect(() => {
    if (spent) dropGameLink();
  }, [spent]);

  const path = keypadPath(alley);
  const fixture = { game: 'BOWLING', id: alley, expiresInSeconds: yearInSeconds } as const;
  const links: Link[] = [
    ...(board ? [partyLink(alley, board.id)] : []),
    { label: k.wholeLane, path, grant: fixture, caution: k.wholeLaneCaution },
    { label: t.screen, path: screenPath(alley), grant: fixture, watches: true },
  ];
  const title =
    t.lane((board && turnOn(board, alley)?.alley) ?? alley) + (board ? ` · ${t.game(board.gameNumber)}` : '');
  return (
    <Page
      title={title}
      class="keypad"
      source={lane}
      action={action}
      wording={wording}
      bar={<Share links={links} about={t.lane(alley)} />}
      seat={own?.name}
    >
      {ready && over && (
        <div class="card set-up">
          <p role="status">{k.partyOver}</p>
          {rights.whole ? <button onClick={rebind}>{k.useLane}</button> : <p>{k.afterParty}</p>}
        </div>
      )}
      {ready && !over && board && (
        <Scoring key={board.id} {...{ alley, board, action, server, rights, notices }} />
      )}
      {ready && !over && board === null && (
        <FreeLane {...{ alley, action, server, notices }} whole={rights.whole} onStart={rebind} />
      )}
    </Page>
  );
}
