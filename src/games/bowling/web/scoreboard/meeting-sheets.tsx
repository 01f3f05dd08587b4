import { Fragment } from 'preact';
import './meeting-sheets.css';
import { Sheet, type SheetsProps } from './sheet.tsx';
import { figure, t } from '../words.ts';

const withHandicap = (pins: number) => ` ${pins < 0 ? '−' : '+'} ${t.hcp} ${Math.abs(pins)}`;

/** A league's meeting: each team's totals and points, over its positions. */
export function MeetingSheets({ board, keys }: SheetsProps) {
  const { meeting, players, gameNumber } = board;
  return meeting?.sides.map(
    ({ team, name, won, forfeits, scratch, handicap, seriesWithHandicap, positions }) => (
      <Fragment key={team}>
        <p class="side-line">
          <strong class="clip">{name}</strong>
          <span>
            {t.points} <strong class="won">{figure(won)}</strong>
          </span>
          <span>
            {forfeits ? t.forfeit : handicap !== 0 ? `${scratch}${withHandicap(handicap)} =` : t.total}{' '}
            <strong>{scratch + handicap}</strong>
          </span>
          {gameNumber > 1 && (
            <span>
              {t.series} <strong>{seriesWithHandicap}</strong>
            </span>
          )}
        </p>
        {positions.map((position, index) => {
          const bowler = players.find(({ id }) => id === position.bowler?.id);
          if (bowler) return <Sheet key={bowler.id} {...{ bowler, board, keys }} />;
          return (
            <section
              key={index}
              class="sheet blind"
              data-series={gameNumber > 1 || undefined}
              aria-label={position.name ?? t.noSheet.VACANT}
            >
              <div class="who">
                <h2 class="clip">{position.name}</h2>
              </div>
              <p class="frames">
                {t.noSheet[position.kind]} {position.pins}
                {position.handicap !== 0 && withHandicap(position.handicap)}
              </p>
              <p class="sum">
                <strong>{position.pins + position.handicap}</strong>
              </p>
            </section>
          );
        })}
      </Fragment>
    ),
  );
}
