import { writeScore } from '../../league/rules/notation.ts';
import { sum } from '../../league/rules/terms.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { BowlerSeasonDocument } from '#web/generated/graphql.ts';
import { askedNumber, numbersTo, viewLink, type ViewProps } from './view.ts';
import { figure, l, t } from '../words.ts';

export function BowlerSeason({ league: { id, version, rules, teams } }: ViewProps) {
  const number = askedNumber('bowler') ?? 0;
  const found = useQuery(BowlerSeasonDocument, { id, bowler: number }, version).data?.league;
  if (!found) return null;
  const bowler = found.bowlers[number - 1];
  if (!bowler) return <p class="card">{l.noSuchBowler}</p>;
  const facts = [
    [t.average, bowler.average],
    [l.nextHandicap, rules.handicap && bowler.handicap],
    [t.games, bowler.games],
    [l.highs.game, bowler.highGame],
    [l.highs.series, bowler.highSeries],
    [l.entering, bowler.enteringAverage],
  ] as const;
  return (
    <section class="card">
      <h2>{bowler.name}</h2>
      <p class="muted wrap">{teams[(bowler.team?.number ?? 0) - 1]?.name ?? l.substitute}</p>
      <dl class="facts">
        {facts.map(
          ([label, value]) =>
            typeof value === 'number' && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{figure(value)}</dd>
              </div>
            ),
        )}
      </dl>
      {found.bowlerWeeks.length === 0 ? (
        <p class="muted">{l.noGames}</p>
      ) : (
        <div class="scrolls" tabIndex={0}>
          <table class="figures season">
            <thead>
              <tr>
                <th>{l.week}</th>
                <th class="name wide">{t.team}</th>
                {numbersTo(rules.games).map((game) => (
                  <th key={game}>{l.shortGame(game)}</th>
                ))}
                <th>{t.series}</th>
                <th>{l.avg}</th>
                {rules.handicap && <th>{t.hcp}</th>}
              </tr>
            </thead>
            <tbody>
              {found.bowlerWeeks.map(({ week, team, games, average, handicap }) => (
                <tr key={week}>
                  <th scope="row">
                    <a href={viewLink('recap', { week, team: team.number })} aria-label={l.weekNumber(week)}>
                      {week}
                    </a>
                  </th>
                  <td class="name wide">{team.name}</td>
                  {numbersTo(rules.games).map((game) => {
                    const score = games.find((each) => each.number === game);
                    return <td key={game}>{score && writeScore(score)}</td>;
                  })}
                  <td class="main">
                    {sum(games, ({ kind, pins }) => (kind === 'BOWLED' ? pins : 0)) || undefined}
                  </td>
                  <td>{average}</td>
                  {rules.handicap && <td>{handicap}</td>}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
