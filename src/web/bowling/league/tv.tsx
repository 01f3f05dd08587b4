import type { ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLive } from '../../client/hooks.ts';
import { LeagueTvDocument, type LeagueTvSubscription } from '../../generated/graphql.ts';
import { keepAwake } from '../../ui/awake.ts';
import { Page } from '../../ui/page.tsx';
import { wording } from './refusals.ts';
import { awardsOf, HighTable, meetingTitle, ResultTable, StandingsTable } from './tables.tsx';
import './tv.css';
import { numbersTo, segmentOf } from './view.ts';
import { l } from './words.ts';

keepAwake();

const slideMs = 10_000;

/** In parts of about one size, none of more than `most`. */
function parts<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return numbersTo(count).map((part) => items.slice((part - 1) * size, part * size));
}

function slidesOf(league: LeagueTvSubscription['league']): { title: string; content: ComponentChild }[] {
  const { rules, standings, latestWeek, segments } = league;
  const week = latestWeek?.number ?? 1;
  const segment = segments.length > 1 ? segmentOf(league, week) : undefined;
  const meetings = latestWeek?.meetings ?? [];
  const isWide = rules.games > 4;
  return [
    ...parts(standings, 12).map((rows) => ({
      title: l.views.standings + (segment ? ` · ${l.segment(segment.firstWeek, segment.lastWeek)}` : ''),
      content: <StandingsTable rows={rows} rules={rules} />,
    })),
    ...parts(awardsOf(league, rules), 6).map((awards) => ({
      title: l.seasonHighs,
      content: (
        <div class="two-up">
          {awards.map((award) => (
            <HighTable key={award} highs={league} award={award} />
          ))}
        </div>
      ),
    })),
    ...parts(meetings, isWide ? 4 : 8).map((shown) => ({
      title: (latestWeek?.complete ? l.results : l.coming)(week),
      content: (
        <div class={isWide || shown.length < 4 ? 'one-up' : 'two-up'}>
          {shown.map((meeting, index) => (
            <ResultTable
              key={index}
              {...{ meeting, rules }}
              title={meetingTitle(meeting, meetings.indexOf(meeting))}
            />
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

  const slides = league ? slidesOf(league) : [];
  const [turned, turn] = useState(0);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => turn(turned + ({ ArrowRight: 1, ArrowLeft: -1 }[key] ?? 0));
    const timer = setTimeout(() => turn(turned + 1), slideMs);
    addEventListener('keydown', onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', onKey);
    };
  }, [turned]);
  const shown = ((turned % slides.length) + slides.length) % slides.length;
  const bar = league && (
    <p class="slide">
      {slides[shown]?.title}{' '}
      <span class="muted">
        {shown + 1}/{slides.length}
      </span>
    </p>
  );
  return (
    <Page title={league?.name ?? l.league} class="league-tv" {...{ source, wording, bar }}>
      {slides[shown]?.content}
    </Page>
  );
}
