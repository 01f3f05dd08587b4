import { useEffect, useState } from 'preact/hooks';
import { useAction, useServer } from '#web/browser/hooks.ts';
import type { Refusal } from '#client/index.ts';
import { query } from '#web/browser/placar.ts';
import { runs } from '#web/browser/rights.ts';
import { StudyPositionDocument } from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Page } from '#web/ui/page.tsx';
import { asked } from '#web/browser/asked.ts';
import { askedVariant } from '../asked.ts';
import '../match/match.css';
import { NewMatch } from '../new-match.tsx';
import { useScreenHeight } from '../board/screen-height.ts';
import { positionOf, useLine, type Line } from './line.ts';
import { SetUp, type Unread } from './set-up.tsx';
import './study.css';
import { Trying } from './trying.tsx';
import { s, t, wording } from '../words.ts';

export default function StudyPage() {
  const { server, ...source } = useServer();
  const action = useAction();
  const height = useScreenHeight();
  const [line, change] = useLine();
  const [refusal, setRefusal] = useState<Refusal>();
  const [unread, setUnread] = useState<Unread>();
  const [doing, setDoing] = useState<'setting-up' | 'starting'>();
  useEffect(() => {
    const variant = askedVariant ?? 'HOUSE';
    const open = async (fen: string | null) => {
      const { position } = await query(StudyPositionDocument, { variant, fen });
      change({ variant, start: position, steps: [], ply: 0 });
    };
    // A link's FEN that is no position opens in Set up, where it can be mended or left.
    const mend = async (why: Refusal) => {
      if (why.code !== 'BAD_USER_INPUT') throw why;
      setUnread({ text: asked.get('fen') ?? '', why });
      setDoing('setting-up');
      await open(null);
    };
    if (!line) open(asked.get('fen')).catch(mend).catch(setRefusal);
  }, []);

  function turnTo(next: typeof doing, changed?: Line): void {
    action.dismiss();
    setUnread(undefined);
    if (changed) change(changed);
    setDoing(next);
  }

  return (
    <Page
      title={line ? `${t.study} · ${t.variants[line.variant]}` : t.study}
      class="checkers"
      source={{ ...source, refusal: refusal ?? source.refusal }}
      action={{ ...action, refusal: undefined }}
      wording={wording}
    >
      {line && server && (
        <div class="match-table study" data-playing style={{ '--screen': `${height}px` }}>
          {doing === 'setting-up' ? (
            <SetUp {...{ line, action, unread }} onDone={(changed) => turnTo(undefined, changed)} />
          ) : (
            <Trying {...{ line, change, action }}>
              <button onClick={() => turnTo('setting-up')}>{s.setUp}</button>
              {(runs(server) || server.person) && (
                <button
                  disabled={positionOf(line).legalPaths.length === 0}
                  onClick={() => turnTo('starting')}
                >
                  {s.playFrom}
                </button>
              )}
            </Trying>
          )}
        </div>
      )}
      {line && server && doing === 'starting' && (
        <Dialog title={s.playFrom} onClose={() => turnTo(undefined)}>
          <NewMatch server={server} from={{ variant: line.variant, ...positionOf(line) }} />
        </Dialog>
      )}
    </Page>
  );
}
