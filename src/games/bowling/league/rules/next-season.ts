import type { CommandOf } from './commands.ts';
import type { Decision } from './events.ts';
import type { Member } from './league.ts';
import { numbersOf } from './lookups.ts';
import { replacementOf } from './rota.ts';
import { recordsOf } from './season/records.ts';
import { season } from './season/season.ts';
import { createLeague, positionRoundsOf } from './set-up.ts';

/** A team that withdrew is back, unless another took its place. Its bowlers are substitutes then. */
export function nextSeason(
  { id, name, from: { league, link } }: CommandOf<'startNextSeason'>,
  edition: number | undefined,
): Decision {
  const members = new Map(
    recordsOf(league, season(league)).map((record): [number, Member] => [
      record.number,
      { name: record.name, person: record.person, enteringAverage: record.average ?? record.enteringAverage },
    ]),
  );
  const kept = numbersOf(league.teams)
    .filter((team) => !replacementOf(league, team))
    .flatMap((team) => league.teams[team - 1] ?? []);
  const inTeams = new Set(kept.flatMap(({ bowlers }) => bowlers));
  const { terms: rules, lanes, segmentStarts } = league.settings;
  return createLeague(
    {
      ...{ id, name, rules, lanes, segmentStarts },
      teams: kept.map((team) => ({
        name: team.name,
        bowlers: team.bowlers.flatMap((each) => members.get(each) ?? []),
      })),
      substitutes: [...members].flatMap(([number, member]) => (inTeams.has(number) ? [] : member)),
      weeks: league.weeks.length,
      positionRounds: positionRoundsOf(league),
    },
    { edition, startedBy: link },
  );
}
