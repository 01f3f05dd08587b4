import type { NamesErased } from '#contract/erasure.ts';
import type { Step, TaskChange } from '#contract/kind.ts';
import { sameData } from '#contract/same-data.ts';
import type { CommandOf } from '../../match/rules/commands.ts';
import type { Side } from '../../match/rules/side.ts';
import type { VariantName } from '../../match/rules/variant.ts';
import type { Event } from '../rules/events.ts';
import { changesForMatch, closingTimes, owedRatings } from '../rules/over-the-board/rating.ts';
import {
  editionOf,
  keptIn,
  resultOf,
  wasPlayed,
  type Board,
  type State,
  type Tournament,
} from '../rules/tournament.ts';
import { endsByRuling } from '../tasks.ts';

export const closingTask = 'checkers.close-round';
export const roundRatingTask = 'checkers.round-rating';
export const entryTask = 'checkers.entry';

/** It has all that rating takes, since the tournament's id may be another's by the time that it runs. */
export interface OwedRatings {
  readonly edition: number | undefined;
  readonly variant: VariantName;
  readonly rounds: ReturnType<typeof owedRatings>;
}

/** What an entered match is to be told. A task keeps no names, so that of a new person is looked up. */
export interface EntryNews {
  readonly match: string;
  readonly news:
    | CommandOf<'amendEntry' | 'dropEntry'>
    | {
        readonly type: 'reseatEntry';
        readonly side: Side;
        readonly entrant: number;
        readonly edition: number | undefined;
      };
}

type AnyStep = Step<State, Event | NamesErased>;

export function nextClosing({ tournament }: State): number | undefined {
  const [first] = tournament ? closingTimes(tournament).values() : [];
  return first;
}

function closing({ before, after }: AnyStep): TaskChange[] {
  const dueAt = nextClosing(after);
  if (dueAt === nextClosing(before)) return [];
  return [{ key: 'closing', task: dueAt === undefined ? null : { type: closingTask, dueAt } }];
}

function rating({ after, event }: AnyStep, tournament: Tournament): TaskChange[] {
  if (event.type !== 'RoundsClosed' && event.type !== 'GamesRated') return [];
  const data: OwedRatings = {
    edition: editionOf(after),
    variant: tournament.settings.variant,
    rounds: owedRatings(tournament),
  };
  return [
    {
      key: `rating ${data.edition ?? 0}`,
      task: data.rounds.length > 0 ? { type: roundRatingTask, data } : null,
    },
  ];
}

const tell = (match: string, news: EntryNews['news'], about = 'entry'): TaskChange => ({
  key: `${about} ${match}`,
  task: { type: entryTask, data: { match, news } satisfies EntryNews },
});

/** How a board's match is to stand. */
function standing(tournament: Tournament, round: number, board: Board) {
  const result = resultOf(board);
  return {
    end:
      result && !wasPlayed(result)
        ? endsByRuling[result]
        : ({ result: result ?? 'NO_RESULT', ending: 'RECORDED' } as const),
    ratingChanges: changesForMatch(tournament, round, board),
  };
}

/** Each entered match follows its board. Those of a deleted tournament stay, as played ones do. */
function entries({ before, event, version }: AnyStep, now: Tournament): TaskChange[] {
  const was = keptIn(before);
  if (!was || event.type === 'TournamentCreated') return [];
  return was.rounds.flatMap((each, index) => {
    const round = index + 1;
    if (each === now.rounds[index] && was.entrants === now.entrants && was.ratedGames === now.ratedGames)
      return [];
    return each.boards.flatMap((old, place): TaskChange[] => {
      const [match, board] = [old.entered?.match, now.rounds[index]?.boards[place]];
      if (!match) return [];
      if (board?.entered?.match !== match) return [tell(match, { type: 'dropEntry' })];
      const stands = standing(now, round, board);
      if (sameData(stands, standing(was, round, old))) return [];
      return [tell(match, { type: 'amendEntry', asOf: version, ...stands })];
    });
  });
}

/** An entrant's new person takes the matches that were dropped too, or their erasure would miss the name there. */
function reseating({ before, after, event }: AnyStep): TaskChange[] {
  if (event.type !== 'EntrantChanged') return [];
  const { entrant, entry } = event;
  const { person, enteredIn = [] } = keptIn(before)?.entrants[entrant - 1] ?? {};
  if (person === entry.person) return [];
  return enteredIn.map(({ match, side }) =>
    tell(match, { type: 'reseatEntry', side, entrant, edition: editionOf(after) }, side),
  );
}

export function tasksOverTheBoard(step: AnyStep): TaskChange[] {
  const tournament = keptIn(step.after);
  if (!tournament?.settings.overTheBoard) return [];
  return [...closing(step), ...rating(step, tournament), ...entries(step, tournament), ...reseating(step)];
}
