import { useState } from 'preact/hooks';
import { useAction, useLive } from '../../client/hooks.ts';
import { LaneDocument } from '../../generated/graphql.ts';
import { Page } from '../../ui/page.tsx';
import { ShareDialog, type Link } from '../../ui/share.tsx';
import { common } from '../../ui/words.ts';
import { keypadPath, screenPath } from '../paths.ts';
import { t, wording } from '../words.ts';
import { useFollowParty } from './follow-party.ts';
import './keypad.css';
import { Scoring } from './scoring.tsx';
import { SetUp } from './set-up.tsx';
import { k } from './words.ts';

const secondsInYear = 365 * 24 * 3600;

export default function Keypad({ id: alley }: { id: string }) {
  const lane = useLive(LaneDocument, { alley });
  const board = lane.data?.scoreboard;
  const action = useAction();
  const [sharing, setSharing] = useState(false);
  useFollowParty(lane);

  const path = keypadPath(alley);
  const fixture = { game: 'BOWLING', id: alley, expiresInSeconds: secondsInYear } as const;
  const links: Link[] = [
    ...(board
      ? [
          {
            label: k.party,
            path,
            fragment: { party: board.id },
            grant: { game: 'BOWLING', id: board.id },
          } as const,
        ]
      : []),
    { label: k.wholeLane, path, grant: fixture, caution: k.wholeLaneCaution },
    { label: t.screen, path: screenPath(alley), grant: fixture, watches: true },
  ];
  const title = t.lane(board?.alley ?? alley) + (board ? ` · ${t.game(board.gameNumber)}` : '');
  return (
    <Page
      title={title}
      class="keypad"
      source={lane}
      action={action}
      wording={wording}
      bar={<button onClick={() => setSharing(true)}>{common.share}</button>}
    >
      {board && <Scoring key={board.id} board={board} action={action} />}
      {board === null && <SetUp alley={alley} action={action} />}
      {sharing && <ShareDialog links={links} onClose={() => setSharing(false)} />}
    </Page>
  );
}
