import { linkTo } from '#web/browser/language.ts';
import { readsAll, readsHistory, runs, type Server } from '#web/browser/rights.ts';
import { Field, Form } from '#web/ui/form.tsx';
import { KeptLinks, LinkButton } from '#web/ui/links.tsx';
import { rivalsOn, useLanes } from './live-lanes.ts';
import { keypadPath, leaguePath, leaguesPath, screenPath, wallPath } from './paths.ts';
import { t } from './words.ts';

const mostShown = 6;

export default function BowlingPanel({ server }: { server: Server }) {
  const { lanes } = useLanes();
  return (
    <section class="card">
      <h2>{t.bowling}</h2>
      <KeptLinks sort={t.league} pathOf={leaguePath} />
      {lanes?.length === 0 && <p class="muted">{t.noLanes}</p>}
      <ul class="rows">
        {lanes?.slice(0, mostShown).map(({ alley, scoreboard }) => (
          <li key={alley}>
            <a href={linkTo(screenPath(alley))}>
              <strong class="clip">{t.lane(alley)}</strong>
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
      {(!server.privateReads || readsAll(server)) && <LinkButton to={wallPath}>{t.wall}</LinkButton>}
      {readsHistory(server) && <LinkButton to={leaguesPath}>{t.leagues}</LinkButton>}
      {(runs(server) || server.person) && <h3>{runs(server) ? t.start : t.findLane}</h3>}
      {(runs(server) || server.person) && (
        <Form class="inline" onSend={(value) => location.assign(linkTo(keypadPath(value('alley'))))}>
          <Field label={t.laneNumber} name="alley" required pattern="[\w\-]{1,64}" />
          <button class="primary">{t.keypad}</button>
        </Form>
      )}
    </section>
  );
}
