import { Refusal } from '#contract/refusal.ts';
import { sameData } from '#contract/same-data.ts';
import type { CommandOf } from './commands.ts';
import type { Decision } from './events.ts';
import { scoreAt } from './evolve.ts';
import type { Imported, League } from './league.ts';
import { nameOf } from './lookups.ts';
import { refuse } from './refusals.ts';
import { holdOnBowler, without } from './roster/removals.ts';
import { changeTo } from './roster/roster.ts';
import { amendScores } from './scores.ts';

type Of<File> = Extract<Imported, { file: File }>;

/** The bowlers whom it added are removed, unless they have bowled since. */
function undoRoster(league: League, { was }: Of<'roster'>): Decision {
  const added = league.bowlers.map((_, index) => index + 1).slice(was.bowlers.length);
  const hold = added.map((bowler) => holdOnBowler(league, bowler)).find(Boolean);
  if (hold) return hold;
  const { bowlers, recast } = without(league, added);
  const after = { teams: was.teams, bowlers: [...was.bowlers, ...bowlers.slice(was.bowlers.length)] };
  return changeTo(league, after, { recast, undoes: true });
}

function undoScores(league: League, imported: Of<'scores'>): Decision {
  const scores = imported.scores
    .filter((each) => sameData(scoreAt(league, each), each.now))
    .map(({ week, team, game, position, was }) => ({
      ...{ week, team, game, position },
      score: was
        ? { ...was, bowler: was.bowler === undefined ? undefined : nameOf(league, was.bowler) }
        : undefined,
    }));
  const event = amendScores(league, { scores }) ?? { type: 'ScoresRecorded', entries: [] };
  return event instanceof Refusal ? event : { ...event, undoes: true };
}

export function undoImport(league: League, { ifVersion }: CommandOf<'undoImport'>): Decision {
  const { imported } = league;
  if (!imported) return refuse.noImport();
  if ((ifVersion ?? imported.version) !== imported.version) return refuse.otherImport();
  return imported.file === 'roster' ? undoRoster(league, imported) : undoScores(league, imported);
}
