import { mostLanes } from '../../../league/rules/limits.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import type { HandicapMethod, SeasonFragment } from '#web/generated/graphql.ts';
import { r } from '../../words.ts';

/** A form's fields, by name. */
export type Values = Readonly<Partial<Record<string, string>>>;

export const valuesIn = (form: HTMLFormElement): Values =>
  Object.fromEntries(
    [...new FormData(form)].flatMap(([name, value]) => (typeof value === 'string' ? [[name, value]] : [])),
  );

/** The items of text such as "1-4, 9 10". */
function listIn(text = ''): string[] {
  return text
    .replace(/(\d)\s*[-–]\s*(?=\d)/g, '$1-')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .flatMap((item) => {
      const [first, last] = (/^(\d+)-(\d+)$/.exec(item) ?? []).slice(1).map(Number);
      if (first === undefined || last === undefined) return [item];
      if (last < first || last - first >= mostLanes) throw ownRefusal(r.badList(text));
      return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
    });
}

/** One run of numbers is written as its ends. */
function listText(items: readonly string[]): string {
  const isRun = items.length > 2 && items.every((item, index) => item === String(Number(items[0]) + index));
  return isRun ? `${items[0] ?? ''}-${items[items.length - 1] ?? ''}` : items.join(', ');
}

function weeksIn(text = ''): number[] {
  const weeks = listIn(text);
  if (weeks.some((week) => !/^\d{1,4}$/.test(week))) throw ownRefusal(r.badList(text));
  return weeks.map(Number);
}

/** May throw a `Refusal`. */
export function settingsIn(values: Values) {
  const number = (name: string) => Number(values[name]);
  const maybe = (name: string) => (values[name] ? number(name) : null);
  const method = values.method as HandicapMethod | 'NONE';
  return {
    name: values.name ?? '',
    weeks: number('weeks'),
    lanes: listIn(values.lanes),
    positionRounds: weeksIn(values.positionRounds),
    segmentStarts: weeksIn(values.segmentStarts),
    rules: {
      teamSize: number('teamSize'),
      games: number('games'),
      handicap:
        method === 'NONE'
          ? null
          : {
              method,
              base: number('base'),
              percent: number('percent'),
              least: number('least'),
              most: maybe('most'),
            },
      enteringGames: number('enteringGames'),
      absentPenalty: number('absentPenalty'),
      vacancyScore: number('vacancyScore'),
      earningMargin: number('earningMargin'),
      legalLineUp: maybe('legalLineUp'),
      absenteeCanWin: values.absenteeCanWin === 'true',
      practiceMinutes: number('practiceMinutes'),
      points: {
        teamGame: number('teamGame'),
        teamSeries: number('teamSeries'),
        bowlerGame: number('bowlerGame'),
        bowlerSeries: number('bowlerSeries'),
      },
    },
  };
}

const asText = (fields: object): Values =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, String(value ?? '')]));

export const usualValues = asText({
  teams: 8,
  teamSize: 4,
  games: 3,
  weeks: 14,
  method: 'INDIVIDUAL',
  base: 220,
  percent: 90,
  least: 0,
  practiceMinutes: 10,
  absenteeCanWin: false,
  enteringGames: 3,
  absentPenalty: 10,
  vacancyScore: 120,
  earningMargin: 10,
  teamGame: 1,
  teamSeries: 1,
  bowlerGame: 0,
  bowlerSeries: 0,
});

export function valuesOf(
  { name, weekCount, lanes, segments, rules: { handicap, points, ...rules } }: SeasonFragment,
  positionRounds: readonly number[],
): Values {
  // The usual one is left empty, so that it follows the size of a team.
  const isUsual = rules.legalLineUp === Math.ceil(rules.teamSize / 2);
  return {
    ...usualValues,
    ...asText({
      name,
      weeks: weekCount,
      lanes: listText(lanes),
      positionRounds: listText(positionRounds.map(String)),
      segmentStarts: listText(segments.slice(1).map(({ firstWeek }) => String(firstWeek))),
      ...rules,
      ...(isUsual && { legalLineUp: '' }),
      ...points,
      ...(handicap ?? { method: 'NONE' }),
    }),
  };
}
