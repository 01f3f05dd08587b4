import { linkTo } from '#web/browser/language.ts';
import { rivalsOn, useLanes } from './live-lanes.ts';
import { screenPath } from './paths.ts';
import { t } from './words.ts';

const mostShown = 6;

export default function LanesInPlay() {
  const lanes = useLanes().lanes?.filter(({ scoreboard }) => scoreboard);
  return (
    <>
      {lanes?.length === 0 && <p class="muted">{t.noLanes}</p>}
      <ul class="rows">
        {lanes?.slice(0, mostShown).map(({ alley, scoreboard }) => (
          <li key={alley}>
            <a class="stacked" href={linkTo(screenPath(alley))}>
              <strong>{t.lane(alley)}</strong>
              <span class="clip muted">
                {scoreboard &&
                  rivalsOn(scoreboard)
                    .map(({ name, totalWithHandicap }) => `${name} ${totalWithHandicap}`)
                    .join(' · ')}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
