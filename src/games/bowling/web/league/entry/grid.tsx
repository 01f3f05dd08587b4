import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useAction } from '#web/browser/hooks.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import { AmendScoresDocument, type SeasonFragment } from '#web/generated/graphql.ts';
import { Confirm } from '#web/ui/dialog.tsx';
import { Form } from '#web/ui/form.tsx';
import { Refused } from '#web/ui/page.tsx';
import { change as changeLeague } from '../change.tsx';
import { cellsOf, isBadName, isBadScore, membersOf, totalsOf, type Cell, type Members } from './cells.ts';
import { useDraft, type Draft } from './draft.ts';
import { Download, Upload } from '../files.tsx';
import { enter, moveInGrid } from './grid-keys.ts';
import './grid.css';
import { meetingTitle } from '../tables.tsx';
import { TeamGrid } from './team-grid.tsx';
import { useWeek, viewLink, weekShown, type Meeting, type ViewProps } from '../view.ts';
import { WeekPicker } from '../week-picker.tsx';
import { common } from '#web/words.ts';
import { l, leagueRefusals, leagueWording as wording } from '../../words.ts';

/** A week's scores, to type in or amend. */
export function Grid(props: ViewProps) {
  const { league } = props;
  const [number] = useState(weekShown(league, league.weekToBowl));
  const week = useWeek(league, number);
  const [draft, change] = useDraft(league.id, number);
  const members = useMemo(() => week && membersOf(week), [week]);
  if (!week || !members) return null;
  return (
    <>
      <WeekPicker league={league} week={number}>
        <Upload {...props} file="scores" week={number} lastImport={week.lastImport} />
        <Download {...props} file="scores" week={number} />
      </WeekPicker>
      <p class="muted">{l.gridHint}</p>
      <div class="grid" onKeyDown={moveInGrid}>
        {week.meetings.map((meeting, index) => (
          <MeetingGrid
            key={meeting.sides[0]?.team.number}
            title={meetingTitle(meeting, index)}
            week={number}
            {...{ league, meeting, members, draft, change }}
          />
        ))}
      </div>
      <datalist id="bowlers">
        {week.bowlers.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

interface Props {
  readonly league: SeasonFragment;
  readonly week: number;
  readonly title: string;
  readonly meeting: Meeting;
  readonly members: Members;
  readonly draft: Draft;
  readonly change: (changes: Draft) => void;
}

const cleared = (cells: readonly Cell[]): Draft =>
  Object.fromEntries(cells.map(({ key }) => [key, undefined]));

function faultOf(cell: Cell) {
  const { game, text: value, bowler: name } = cell;
  if (isBadScore(cell)) return ownRefusal(leagueRefusals['bad-score']({ game, value }));
  if (!isBadName(cell)) return undefined;
  return ownRefusal(name.trim() ? leagueRefusals['no-bowler']({ name }) : leagueRefusals.unnamed);
}

function MeetingGrid({ league, week, title, meeting, members, draft, change }: Props) {
  const action = useAction();
  const section = useRef<HTMLElement>(null);
  const [discarding, setDiscarding] = useState(false);
  const own = JSON.stringify(
    Object.entries(draft).filter(([key]) =>
      meeting.sides.some(({ team }) => key.startsWith(`${team.number} `)),
    ),
  );
  const { cells, unsaved, teams } = useMemo(() => {
    const sides = meeting.sides.map((side) => cellsOf(side, league.rules.games, draft, members));
    const totals = totalsOf(
      league.rules,
      sides,
      meeting.sides.map(({ forfeits }) => forfeits),
    );
    return {
      cells: sides.flat(2),
      unsaved: sides.flat(2).filter((cell) => cell.unsaved),
      // The same elements are not drawn again, so a key costs only its own meeting.
      teams: meeting.sides.map((side, index) => (
        <TeamGrid
          key={side.team.number}
          {...{ side, change }}
          rules={league.rules}
          positions={sides[index] ?? []}
          totals={totals[index]}
        />
      )),
    };
  }, [meeting, own]);
  // What the server has is no draft any more, or it would hide a later change.
  useEffect(() => {
    const saved = cells.filter(
      ({ key, unsaved: differs, isStored }) =>
        draft[key] && !differs && (isStored || draft[key].text !== undefined),
    );
    if (saved.length > 0) change(cleared(saved));
  }, [meeting]);

  async function save(): Promise<void> {
    const fault = unsaved.map(faultOf).find(Boolean);
    if (fault) {
      action.refuse(fault);
      enter(section.current?.querySelector('[aria-invalid="true"]'));
      return;
    }
    const scores = unsaved.map(({ team, game, position, score, member }) => ({
      ...{ week, team, game, position },
      score: score ? { ...score, bowler: score.kind === 'VACANT' ? null : member?.name } : null,
    }));
    const from = document.activeElement;
    if (
      scores.length > 0 &&
      !(await action.act(() => changeLeague(AmendScoresDocument, { league: league.id, scores })))
    )
      return;
    if (from === document.activeElement && from instanceof HTMLButtonElement)
      enter(section.current?.nextElementSibling?.querySelector('[data-game]'));
  }

  const hasScores = meeting.sides.some(({ games }) => games.length > 0);
  return (
    <section ref={section} class="card" aria-label={title}>
      <h2>{title}</h2>
      <Form onSend={save}>
        <div class={league.rules.games > 4 ? 'form' : 'columns broad'}>{teams}</div>
        <Refused action={action} wording={wording} />
        <div class="tools">
          <p role="status" data-unsaved={unsaved.length > 0 || undefined}>
            {action.busy
              ? common.sending
              : unsaved.length > 0
                ? l.unsaved(unsaved.length)
                : hasScores && l.saved}
          </p>
          <div class="buttons">
            <button class="primary">{common.save}</button>
            {unsaved.length > 0 && (
              <button type="button" onClick={() => setDiscarding(true)}>
                {l.discard}
              </button>
            )}
            <a class="button" href={viewLink('recap', { week, team: meeting.sides[0]?.team.number ?? 0 })}>
              {l.recap}
            </a>
          </div>
        </div>
      </Form>
      {discarding && (
        <Confirm
          title={l.discard}
          text={l.discardSure}
          onYes={() => change(cleared(cells))}
          onClose={() => setDiscarding(false)}
        />
      )}
    </section>
  );
}
