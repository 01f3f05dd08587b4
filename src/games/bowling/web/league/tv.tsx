import { useEffect, useState } from 'preact/hooks';
import { shortDay } from '#web/browser/dates.ts';
import { useLive } from '#web/browser/hooks.ts';
import { parts } from '#web/browser/parts.ts';
import { LeagueTvDocument, type LeagueTvSubscription } from '#web/generated/graphql.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { Page } from '#web/ui/page.tsx';
import { useSlides, type Slide } from '#web/ui/slides.tsx';
import { awardsOf, HighTable, ResultTable, StandingsTable } from './tables.tsx';
import { segmentOf } from './view.ts';
import { l, leagueWording as wording, t } from '../words.ts';

keepAwake();

function slidesOf(league: LeagueTvSubscription['league']): Slide[] {
  const { rules, standings, latestWeek, segments } = league;
  const week = latestWeek?.number ?? 1;
  const segment = segments.length > 1 ? segmentOf(league, week) : undefined;
  const meetings = latestWeek?.meetings ?? [];
  const isWide = rules.games > 4;
  // Where many share a figure, its award takes several tables.
  const highs = awardsOf(league, rules).flatMap((award) =>
    parts(league[award], 3).map((leaders) => ({ award, leaders })),
  );
  return [
    ...parts(standings, 12).map((rows) => ({
      title: l.views.standings + (segment ? ` · ${l.segment(segment.firstWeek, segment.lastWeek)}` : ''),
      content: <StandingsTable rows={rows} rules={rules} />,
    })),
    ...parts(highs, 6).map((tables) => ({
      title: l.seasonHighs,
      content: (
        <div class="two-up">
          {tables.map((table, index) => (
            <HighTable key={index} {...table} />
          ))}
        </div>
      ),
    })),
    ...parts(meetings, isWide ? 4 : 8).map((shown) => ({
      title: [
        (latestWeek?.complete ? l.results : l.coming)(week),
        latestWeek?.date && shortDay(latestWeek.date),
      ]
        .filter(Boolean)
        .join(' · '),
      content: (
        <div class={isWide || shown.length < 4 ? 'one-up' : 'two-up'}>
          {shown.map((meeting, index) => (
            <ResultTable key={index} {...{ meeting, rules }} index={meetings.indexOf(meeting)} />
          ))}
        </div>
      ),
    })),
  ];
}

/** Turns through the standings, the highs and tonight's meetings. The arrow keys turn it too. */
export default function LeagueTv({ id }: { id: string }) {
  const [segment, setSegment] = useState(1);
  const { data, ...source } = useLive(LeagueTvDocument, { id, segment });
  const league = data?.league;
  const now = league && !source.refusal ? segmentOf(league, league.latestWeek?.number ?? 1)?.number : 1;
  useEffect(() => setSegment(now ?? 1), [now]);

  const { bar, content } = useSlides(league ? slidesOf(league) : []);
  return (
    <Page title={league?.name ?? t.league} class="slides" forTv {...{ source, wording, bar }}>
      {content}
    </Page>
  );
}
