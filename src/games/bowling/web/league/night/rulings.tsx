import { longestReason, mostAdjusted } from '../../../league/rules/limits.ts';
import type { Action } from '#web/browser/hooks.ts';
import { AdjustPointsDocument, DeclareForfeitDocument, type SeasonFragment } from '#web/generated/graphql.ts';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Choice, Field } from '#web/ui/form.tsx';
import { s, t } from '../../words.ts';
import { change } from '../change.tsx';
import { adjustmentText } from '../tables.tsx';
import { numbersTo, type Week } from '../view.ts';

interface Props {
  readonly league: SeasonFragment;
  readonly week: Week;
}

const choices = (teams: readonly { number: number; name: string }[]) =>
  [...teams]
    .sort((a, b) => a.number - b.number)
    .map(({ number, name }) => [number, `${number} ${name}`] as const);

const sidesOf = ({ meetings }: Week) => meetings.flatMap(({ sides }) => sides);

export function ForfeitDialog({ league, week, ...calling }: Props & Calling) {
  const declare = (value: (name: string) => string) =>
    change(DeclareForfeitDocument, {
      ...{ league: league.id, week: week.number, forfeit: true },
      ...{ team: Number(value('team')), game: Number(value('game')) || null },
    });
  const games = numbersTo(league.rules.games).map((game) => [game, t.game(game)] as const);
  return (
    <FormDialog title={s.declareForfeit} button={s.declareForfeit} call={declare} {...calling}>
      <Choice label={t.team} name="team" options={choices(sidesOf(week).map(({ team }) => team))} />
      <Choice label={s.whatIsForfeited} name="game" options={[['', s.wholeMeeting], ...games]} />
      <p class="muted">{s.forfeitHint}</p>
    </FormDialog>
  );
}

export function AdjustDialog({ league, week, ...calling }: Props & Calling) {
  const adjust = (value: (name: string) => string) =>
    change(AdjustPointsDocument, {
      ...{ league: league.id, week: week.number, team: Number(value('team')) },
      ...{ points: Number(value('sign')) * Number(value('points')), reason: value('reason') },
    });
  return (
    <FormDialog title={s.adjustPoints} call={adjust} {...calling}>
      <Choice label={t.team} name="team" options={choices(league.teams)} />
      <div class="fields">
        <Choice
          label={s.adjustment}
          name="sign"
          options={[
            [-1, s.takeAway],
            [1, s.add],
          ]}
        />
        <Field
          label={t.points}
          name="points"
          type="number"
          required
          min={0.01}
          max={mostAdjusted}
          step={0.01}
        />
      </div>
      <Field label={s.reason} name="reason" required maxLength={longestReason} />
      <p class="muted">{s.adjustHint}</p>
    </FormDialog>
  );
}

/** The week's declared forfeits and adjustments. With an `action`, each can be taken back. */
export function Rulings({ league, week, action }: Props & { action: Action | undefined }) {
  const inWeek = { league: league.id, week: week.number };
  const forfeits = sidesOf(week).flatMap(({ team, forfeits: games }) =>
    (games.length === league.rules.games ? [null] : games).map((game) => ({
      text: s.forfeits(team.name, game ? t.game(game) : s.wholeMeeting),
      undo: () => change(DeclareForfeitDocument, { ...inWeek, team: team.number, game, forfeit: false }),
    })),
  );
  const adjustments = week.adjustments
    .filter((each) => each.week === week.number)
    .map((each) => ({
      text: adjustmentText(each),
      undo: () => change(AdjustPointsDocument, { ...inWeek, team: each.team.number, points: 0, reason: '' }),
    }));
  if (forfeits.length + adjustments.length === 0) return null;
  return (
    <section class="card" aria-label={s.rulings}>
      <ul class="rows with-buttons">
        {[...forfeits, ...adjustments].map(({ text, undo }) => (
          <li key={text}>
            <p class="stacked">{text}</p>
            {action && (
              <button
                aria-label={`${s.takeBack}: ${text}`}
                onClick={() => void action.save(undo, { text: s.takenBack })}
              >
                {s.takeBack}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
