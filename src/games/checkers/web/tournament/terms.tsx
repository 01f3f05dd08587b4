import type { RunningFragment, TieBreak, TournamentSystem } from '#web/generated/graphql.ts';
import { Choice, Field, Tick } from '#web/ui/form.tsx';
import { ClockChoice, clockIn } from '../time-controls.tsx';
import { n, w } from '../words.ts';

const tieBreakOptions = [
  ['', n.noTieBreak] as const,
  ...Object.entries(n.tieBreaks).map(([value, [, name]]) => [value, name] as const),
];
const places = Object.keys(n.tieBreaks).map((_, index) => index + 1);

export const usualTieBreaks = (system: TournamentSystem): TieBreak[] =>
  system === 'SWISS' ? ['SHORT_SOLKOFF', 'SOLKOFF_PLUS'] : ['WINS', 'DIRECT_ENCOUNTER', 'SONNEBORN_BERGER'];

type Terms = Pick<
  RunningFragment,
  | 'system'
  | 'overTheBoard'
  | 'rated'
  | 'correctionSeconds'
  | 'roundCount'
  | 'clock'
  | 'waitSeconds'
  | 'tieBreaks'
  | 'dropEarlyLeavers'
>;

/** The settings that may change after a tournament is made. `termsIn` reads them. */
export function TermFields({
  system,
  overTheBoard,
  rated,
  correctionSeconds,
  roundCount,
  clock,
  waitSeconds,
  tieBreaks,
  dropEarlyLeavers,
}: Terms) {
  return (
    <>
      <div class="spread">
        {system === 'SWISS' && (
          <Field
            label={n.rounds}
            name="rounds"
            type="number"
            required
            min={1}
            max={30}
            defaultValue={roundCount}
          />
        )}
        {!overTheBoard && <ClockChoice initial={clock} />}
        {!overTheBoard && (
          <Field
            label={n.wait}
            name="wait"
            type="number"
            required
            min={0.01}
            max={10_080}
            step="any"
            defaultValue={waitSeconds / 60}
          />
        )}
        {overTheBoard && rated && (
          <Field
            label={w.correction}
            name="correction"
            type="number"
            required
            min={0}
            max={10_080}
            step="any"
            defaultValue={correctionSeconds / 60}
          />
        )}
      </div>
      <div class="spread" key={system}>
        {places.slice(0, Math.max(3, tieBreaks.length)).map((place) => (
          <Choice
            key={place}
            label={n.tieBreak(place)}
            name={`tie-break-${place}`}
            options={tieBreakOptions}
            initial={tieBreaks[place - 1] ?? ''}
          />
        ))}
      </div>
      {system !== 'SWISS' && (
        <Tick label={n.dropEarlyLeavers} name="drop-early-leavers" defaultChecked={dropEarlyLeavers} />
      )}
    </>
  );
}

/** The fields of those terms that are named otherwise. */
export const termFields = {
  waitSeconds: /^wait$/,
  correctionSeconds: /^correction$/,
  dropEarlyLeavers: /^drop-early/,
  tieBreaks: /^tie-break/,
};

export const termsIn = (value: (name: string) => string) => ({
  name: value('name'),
  rounds: Number(value('rounds')) || null,
  clock: clockIn(value('clock')),
  waitSeconds: Math.round(60 * Number(value('wait'))) || null,
  correctionSeconds: value('correction') ? Math.round(60 * Number(value('correction'))) : null,
  dropEarlyLeavers: value('drop-early-leavers') !== '',
  tieBreaks: places.flatMap((place) => (value(`tie-break-${place}`) as TieBreak | '') || []),
});
