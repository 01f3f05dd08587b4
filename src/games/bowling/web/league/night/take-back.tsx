import { isPresent } from '../../../league/rules/terms.ts';
import { parts } from '#web/browser/parts.ts';
import { mutate } from '#web/browser/placar.ts';
import {
  AmendScoresDocument,
  DeclareForfeitDocument,
  TakeBackWeekDocument,
  type SeasonFragment,
} from '#web/generated/graphql.ts';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { s } from '../../words.ts';
import { change } from '../change.tsx';
import type { Week } from '../view.ts';

/** A call's variables may hold 10,000 values, and a score is nine. */
const scoresInOneCall = 1000;

/** A week with scores cannot be taken back as it is, so this offers to take them out with it. */
export function TakeBackDialog({
  league: { id: league },
  week,
  ...calling
}: Calling & { league: SeasonFragment; week: Week }) {
  const inWeek = { league, week: week.number };
  const sides = week.meetings.flatMap((meeting) => meeting.sides).filter(({ games }) => games.length > 0);
  const scores = sides.flatMap(({ team, games }) =>
    games.flatMap(({ number: game, scores: own }) =>
      own.map(({ position, kind, bowler, pins }) => ({
        ...{ week: week.number, team: team.number, game, position },
        score: { kind, bowler, pins: isPresent({ kind }) ? pins : null },
      })),
    ),
  );
  const forfeits = sides.flatMap(({ team, forfeits: games }) =>
    games.map((game) => ({ team: team.number, game })),
  );
  async function declare(forfeit: boolean): Promise<void> {
    for (const each of forfeits) await mutate(DeclareForfeitDocument, { ...inWeek, ...each, forfeit });
  }
  async function takeBack() {
    if (scores.length > 0)
      await change(AmendScoresDocument, { league, scores: scores.map((each) => ({ ...each, score: null })) });
    await declare(false);
    return mutate(TakeBackWeekDocument, inWeek);
  }
  async function undo() {
    await declare(true);
    for (const part of parts(scores, scoresInOneCall))
      await mutate(AmendScoresDocument, { league, scores: part });
    return true;
  }
  const hasResults = sides.length > 0;
  return (
    <FormDialog
      title={s.takeBackWeek}
      button={hasResults ? s.takeScoresOut : s.takeBackWeek}
      call={takeBack}
      saved={{ text: s.weekTakenBack(week.number), undo: hasResults ? undo : undefined }}
      {...calling}
    >
      <p>{s.takeBackSure(week.number)}</p>
      {hasResults && (
        <p class="hint">{s.weekHasScores(scores.length, sides.map(({ team }) => team.name).join(', '))}</p>
      )}
    </FormDialog>
  );
}
