import { linkTo } from '#web/browser/language.ts';
import { rivalsOn, type LaneSummary } from '../live-lanes.ts';
import { keypadPath } from '../paths.ts';
import { isLimited, PlayLeft } from '../play-limit.tsx';
import { Countdown, usePractice } from '../practice.tsx';
import { typeFor, type Box } from './wall-layout.ts';
import { t } from '../words.ts';

interface Props {
  readonly lane: LaneSummary;
  /** Its size on a screen that shows the whole wall at once. */
  readonly box: Box;
  /** Rises whenever a tile that cannot show its whole party is to turn a page. */
  readonly turn: number;
}

function stateOf(board: LaneSummary['scoreboard']) {
  if (!board) return t.free;
  if (isLimited(board)) return <PlayLeft board={board} />;
  return board.finished ? t.over : t.game(board.gameNumber);
}

/** One lane on the wall. */
export function Tile({ lane: { alley, outOfOrder, scoreboard: board }, box, turn }: Props) {
  const practice = usePractice(board?.meeting);
  const rivals = board ? rivalsOn(board) : [];
  const names = rivals.map(({ name }) => name);
  const { lines, size } = typeFor(box, board?.meeting ? [...names, ''] : names, innerHeight);
  const pages = Math.max(1, Math.ceil(rivals.length / Math.max(2, lines)));
  const page = turn % pages;
  const frame = board?.finished ? board.frames : (board?.up?.frames.length ?? 0);
  const heading = typeFor(box, Array<string>(4).fill(''), innerHeight).size;
  return (
    <li
      class="tile"
      data-idle={!board || undefined}
      data-closed={outOfOrder || undefined}
      style={{ '--size': `${size}px`, '--heading': `${Math.min(size, heading)}px` }}
    >
      <a href={linkTo(keypadPath(alley))}>
        <h2>
          <span class="spoken">{t.lane('')}</span>
          <span class="clip">{alley}</span>
          {practice > 0 && !outOfOrder ? (
            <Countdown seconds={practice} />
          ) : (
            <small class="clip">
              {outOfOrder ? t.outOfOrder : stateOf(board)}
              {pages > 1 && <span class="paged">{` · ${page + 1}/${pages}`}</span>}
            </small>
          )}
        </h2>
        <ul>
          {rivals.map(({ id, name, totalWithHandicap }, index) => (
            <li
              key={id}
              data-up={id === board?.up?.id || undefined}
              data-later={(pages > 1 && Math.floor(index / lines) !== page) || undefined}
            >
              <span class="clip">{name}</span> <strong>{totalWithHandicap}</strong>
            </li>
          ))}
          {board?.meeting && (
            <li
              class={practice > 0 ? 'note practising' : 'note muted'}
              data-later={lines <= rivals.length || undefined}
            >
              <span class="clip">{practice > 0 ? t.practice : board.meeting.leagueName}</span>
            </li>
          )}
        </ul>
        {board && <span class="progress" style={{ width: `${(100 * frame) / board.frames}%` }} />}
      </a>
    </li>
  );
}
