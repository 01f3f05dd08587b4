import { useEffect, useState } from 'preact/hooks';
import { useAction, useServer } from '#web/browser/hooks.ts';
import type { Refusal } from '#client/index.ts';
import { ownRefusal, query } from '#web/browser/placar.ts';
import { runs } from '#web/browser/rights.ts';
import { StudyPositionDocument } from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Page } from '#web/ui/page.tsx';
import { asked } from '#web/browser/asked.ts';
import { askedVariant } from '../asked.ts';
import '../match/match.css';
import { NewMatch } from '../new-match.tsx';
import { useScreenHeight } from '../board/screen-height.ts';
import { c } from '../analysis/words.ts';
import { fenOf } from '../../match/rules/position.ts';
import { diagramOf, pathsIn } from '../board/positions.ts';
import { useStudy } from './kept.ts';
import { positionOf, studyOf, withLines, type Study } from './study.ts';
import { SetUp, type Unread } from './set-up.tsx';
import './study.css';
import { Trying } from './trying.tsx';
import { s, t, wording } from '../words.ts';

export default function StudyPage() {
  const { server, ...source } = useServer();
  const action = useAction();
  const height = useScreenHeight();
  const [study, change] = useStudy();
  const [refusal, setRefusal] = useState<Refusal>();
  const [unread, setUnread] = useState<Unread>();
  const [doing, setDoing] = useState<'setting-up' | 'starting'>();
  useEffect(() => {
    const variant = askedVariant ?? 'HOUSE';
    const open = async (fen: string | null, lines = '') => {
      const { position } = await query(StudyPositionDocument, { variant, fen });
      const linked = withLines(studyOf(variant, position), lines);
      change(linked.study);
      if (linked.unread) action.refuse(ownRefusal(c.unreadMove(linked.unread.slice(0, 40))));
    };
    // A link's FEN that is no position opens in Set up, where it can be mended or left.
    const mend = async (why: Refusal) => {
      if (why.code !== 'BAD_USER_INPUT') throw why;
      setUnread({ text: asked.get('fen') ?? '', why });
      setDoing('setting-up');
      await open(null);
    };
    if (!study)
      open(asked.get('fen'), asked.get('lines') ?? '')
        .catch(mend)
        .catch(setRefusal);
  }, []);

  const become = (wanted: Study) => () => Promise.resolve().then(() => change(wanted));
  const undo = study && become(study);
  const replace = (next: Study, text: string) => void action.save(become(next), { text, undo });

  /** A new position comes with the server's answer, and counts whatever has been tapped since Done. */
  function turnTo(next: typeof doing, changed?: Study): void {
    action.dismiss();
    setUnread(undefined);
    if (changed) change(changed);
    if (changed && study?.tree.length) action.say({ text: c.replaced, undo });
    setDoing(next);
  }

  const shown = study && diagramOf(study.variant, positionOf(study));
  return (
    <Page
      title={study ? `${t.study} · ${t.variants[study.variant]}` : t.study}
      class="checkers"
      source={{ ...source, refusal: refusal ?? source.refusal }}
      action={{ ...action, refusal: undefined }}
      wording={wording}
    >
      {study && server && (
        <div class="match-table study" data-playing style={{ '--screen': `${height}px` }}>
          {doing === 'setting-up' ? (
            <SetUp {...{ study, action, unread }} onDone={(changed) => turnTo(undefined, changed)} />
          ) : (
            <Trying {...{ study, change, replace, action }}>
              <button onClick={() => turnTo('setting-up')}>{s.setUp}</button>
              {(runs(server) || server.person) && (
                <button
                  disabled={pathsIn(study.variant, positionOf(study)).length === 0}
                  onClick={() => turnTo('starting')}
                >
                  {s.playFrom}
                </button>
              )}
            </Trying>
          )}
        </div>
      )}
      {study && shown && server && doing === 'starting' && (
        <Dialog title={s.playFrom} onClose={() => turnTo(undefined)}>
          <NewMatch server={server} from={{ variant: study.variant, turn: shown.turn, fen: fenOf(shown) }} />
        </Dialog>
      )}
    </Page>
  );
}
