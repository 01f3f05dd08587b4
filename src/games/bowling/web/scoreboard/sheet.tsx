import type { LaneBoardFragment, SheetFragment } from '#web/generated/graphql.ts';
import { frameColumns, frameNumbers } from '../frame-columns.ts';
import { isTimeUp } from '../play-limit.tsx';
import './sheet.css';
import { t } from '../words.ts';

export interface SheetsProps {
  readonly board: LaneBoardFragment;
  /** Makes a button of each name, and of each frame that has been begun. */
  readonly keys?: {
    readonly chosen: SheetFragment | undefined;
    readonly onName: (bowler: SheetFragment) => void;
    readonly onFrame: (bowler: SheetFragment, frame: number) => void;
  };
}

/** One bowler's line of the classic score sheet. */
export function Sheet({ bowler, board, keys }: SheetsProps & { bowler: SheetFragment }) {
  const up = board.lanes.find((lane) => lane.up?.id === bowler.id);
  const position = board.meeting?.sides
    .flatMap(({ positions }) => positions)
    .find((each) => each.bowler?.id === bowler.id);
  const counted = position && position.pins !== bowler.total ? position : undefined;
  const notes = [
    counted && t.inLeague(counted.pins),
    bowler.skipped && t.skipped,
    bowler.bumpers && t.bumpers,
    bowler.handicap !== 0 && `${t.hcp} ${bowler.handicap}`,
    position?.provisional && bowler.handicap !== 0 && t.provisional,
    bowler.noTap && `${t.noTap} ${bowler.noTap}`,
  ];
  const amended = counted ? counted.pins + counted.handicap - bowler.totalWithHandicap : 0;
  const series = board.gameNumber > 1;
  return (
    <section class="sheet" data-up={up && true} data-series={series || undefined} aria-label={bowler.name}>
      <div class="who">
        <h2 class="clip" data-long={bowler.name.length > 11 || undefined}>
          {up && position && (
            <span class="up-on" title={t.lane(up.alley)}>
              {up.alley}
            </span>
          )}
          {keys ? (
            <button
              class="pick clip"
              aria-pressed={bowler === keys.chosen}
              onClick={() => keys.onName(bowler)}
            >
              {bowler.name}
            </button>
          ) : (
            bowler.name
          )}
          {up && <span class="spoken">, {t.up}</span>}
        </h2>
        <p class="notes">
          {bowler.team && !position && <span class="team clip">{bowler.team}</span>}
          {notes.map((note) => note && <span>{note}</span>)}
        </p>
      </div>
      <ol class="frames" style={frameColumns(board.frames)}>
        {frameNumbers(board.frames).map((number) => {
          const content = <Frame {...{ number, bowler, board }} />;
          return (
            <li key={number} data-barred={number > (board.lastFrame ?? Infinity) || undefined}>
              {number <= bowler.frames.length && keys ? (
                <button class="frame" onClick={() => keys.onFrame(bowler, number)}>
                  {content}
                </button>
              ) : (
                <div class="frame">{content}</div>
              )}
            </li>
          );
        })}
      </ol>
      <p class="sum">
        <span class="spoken">{t.total}</span>
        <strong>{bowler.totalWithHandicap + amended}</strong>
        {bowler.mayBowl && !isTimeUp(board) && !counted && (
          <small>
            {t.best} {bowler.maxPossible + bowler.handicap}
          </small>
        )}
      </p>
      {series && <Series bowler={bowler} amended={amended} />}
    </section>
  );
}

/** The series so far, and its earlier games. A dash is a game that the bowler did not finish. */
function Series({ bowler, amended }: { bowler: SheetFragment; amended: number }) {
  return (
    <div class="series">
      <small class="label">{t.series}</small>
      <strong>{bowler.seriesTotalWithHandicap + amended}</strong>
      <ol aria-label={t.earlierGames}>
        {bowler.previousGamesWithHandicap.map((total, index) => (
          <li key={index} data-game={t.game(index + 1)}>
            {total ?? '–'}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Frame({ number, bowler, board }: SheetsProps & { number: number; bowler: SheetFragment }) {
  const frame = bowler.frames[number - 1];
  const boxes = number === board.frames && board.scoring === 'TRADITIONAL' ? 3 : 2;
  const balls = (frame?.marks ?? []).map((mark, index) => ({
    mark,
    split: frame?.deliveries[index]?.split ?? false,
  }));
  // A strike that ends its frame is written in the corner box.
  const placed = boxes === 2 && balls[0]?.mark === 'X' ? [undefined, ...balls] : balls;
  const spoken = balls.map(({ mark, split }) => `${t.marks[mark] ?? mark}${split ? ` ${t.split}` : ''}`);
  return (
    <>
      {frame && <span class="spoken">{`${t.frame(number)}: ${spoken.join(', ')}.`}</span>}
      <span class="marks" aria-hidden="true">
        {Array.from({ length: boxes }, (_, index) => (
          <span key={index} data-mark={placed[index]?.mark}>
            <span class={placed[index]?.split ? 'split' : undefined}>{placed[index]?.mark}</span>
          </span>
        ))}
      </span>
      <span class="score" data-waiting={frame?.settled === false || undefined}>
        {frame?.score}
      </span>
    </>
  );
}

export function Teams({ board: { teams, gameNumber } }: { board: LaneBoardFragment }) {
  if (teams.length === 0) return null;
  return (
    <ul class="teams">
      {teams.map(({ name, totalWithHandicap, seriesTotalWithHandicap }) => (
        <li key={name}>
          <span class="clip">{name}</span> <strong>{totalWithHandicap}</strong>
          {gameNumber > 1 && (
            <small>
              {t.series} {seriesTotalWithHandicap}
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}
