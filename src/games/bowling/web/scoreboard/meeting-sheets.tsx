import { Fragment, type ComponentChild } from 'preact';
import { language } from '#web/browser/language.ts';
import type { LaneBoardFragment, SheetFragment } from '#web/generated/graphql.ts';
import './meeting-sheets.css';
import { t } from '../words.ts';

interface Props {
  readonly board: LaneBoardFragment;
  readonly sheet: (bowler: SheetFragment) => ComponentChild;
}

/** A league's meeting: each team's totals and points, over its positions. */
export function MeetingSheets({ board: { meeting, players, gameNumber }, sheet }: Props) {
  return (
    <>
      {meeting?.sides.map(
        ({ team, name, won, forfeits, scratch, handicap, seriesWithHandicap, positions }) => (
          <Fragment key={team}>
            <p class="side-line">
              <strong class="clip">{name}</strong>
              <span>
                {t.points} <strong class="won">{won.toLocaleString(language)}</strong>
              </span>
              <span>
                {forfeits ? t.forfeit : handicap > 0 ? `${scratch} + ${t.hcp} ${handicap} =` : t.total}{' '}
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
              if (bowler) return sheet(bowler);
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
                    {position.handicap > 0 && ` + ${t.hcp} ${position.handicap}`}
                  </p>
                  <p class="sum">
                    <strong>{position.pins + position.handicap}</strong>
                  </p>
                </section>
              );
            })}
          </Fragment>
        ),
      )}
    </>
  );
}
