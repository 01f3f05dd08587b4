import type { ComponentType } from 'preact';
import { useAction, useLive, useServer } from '#web/browser/hooks.ts';
import { LeagueDocument } from '#web/generated/graphql.ts';
import { Page } from '#web/ui/page.tsx';
import { Share, yearInSeconds, type Link } from '#web/ui/share.tsx';
import { linkTo } from '#web/browser/language.ts';
import { keepTokenFor } from '#web/browser/secret.ts';
import { Tabs } from '#web/ui/links.tsx';
import { leaguePath, leagueTvPath } from '../paths.ts';
import { BowlerSeason } from './bowler-season.tsx';
import { Grid } from './entry/grid.tsx';
import './league.css';
import { Meetings } from './night/meetings.tsx';
import { Recaps } from './recap.tsx';
import { Roster } from './roster/roster.tsx';
import { Restore } from './set-up/deletion.tsx';
import { Rules } from './set-up/rules.tsx';
import { Schedule } from './season/schedule.tsx';
import { StandingsSheet } from './standings-sheet.tsx';
import { askedNumber, askedView, rightsIn, teamNumbered, viewLink, type ViewProps } from './view.ts';
import { common } from '#web/words.ts';
import { l, leagueWording as wording, t } from '../words.ts';

const views = new Map<string, ComponentType<ViewProps>>([
  ['week', Meetings],
  ['grid', Grid],
  ['recap', Recaps],
  ['schedule', Schedule],
  ['roster', Roster],
  ['bowler', BowlerSeason],
  ['rules', Rules],
]);

export default function LeaguePage({ id }: { id: string }) {
  const { data, ...source } = useLive(LeagueDocument, { id });
  const { server } = useServer(source.stale);
  const action = useAction();
  const league = data?.league;
  const { keeps, captains } = rightsIn(server, id);
  const View = (askedView === 'grid' && !keeps ? Meetings : views.get(askedView)) ?? StandingsSheet;
  const grant = { game: 'LEAGUE', id, expiresInSeconds: yearInSeconds } as const;
  const links: Link[] = [
    { label: common.tv, path: leagueTvPath(id), grant, watches: 'past' },
    { label: l.readersLink, path: leaguePath(id), grant, watches: 'past' },
    ...(server?.open
      ? []
      : [{ label: l.secretaryLink, path: leaguePath(id), grant, caution: l.secretaryCaution }]),
  ];
  const team = league && teamNumbered(league, captains);
  const week = askedNumber('week');
  const carry = () => keepTokenFor(leagueTvPath(id));
  return (
    <Page
      title={league?.name ?? t.league}
      class="office league"
      bar={league && <Share links={links} about={league.name} />}
      seat={team ? l.captainOf(team.name) : keeps && server?.grant?.place ? l.secretary : undefined}
      wayOn={source.refusal?.details.reason === 'league-deleted' && keeps && <Restore {...{ id, action }} />}
      {...{ source, action, wording }}
    >
      {league && server && (
        <>
          <nav class="buttons views">
            <Tabs
              options={Object.entries(l.views).filter(([view]) => keeps || view !== 'grid')}
              current={askedView}
              hrefOf={(view) => viewLink(view, week ? { week } : {})}
            />
            <a class="button" href={linkTo(leagueTvPath(id))} onPointerDown={carry} onClick={carry}>
              {common.tv}
            </a>
          </nav>
          <View {...{ league, server, action }} />
        </>
      )}
    </Page>
  );
}
