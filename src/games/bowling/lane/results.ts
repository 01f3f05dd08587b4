import type { Step } from '#contract/kind.ts';
import type { Result } from '#contract/result.ts';
import type { Scoring } from './rules/scoring/frame.ts';
import { visitResults } from './visits/results.ts';
import { total, type Bowler, type Event, type Lane } from './rules/index.ts';

function resultOf(type: string, { id, name, person, sheet, finish }: Bowler, scoring: Scoring): Result {
  return {
    type,
    data: { game: id, alley: finish?.alley, name, total: total(sheet, scoring) },
    names: [{ path: ['name'], what: 'bowler', holder: id, person }],
  };
}

const stands = ({ finish, voided, disowned }: Bowler) => finish !== undefined && !voided && !disowned;

/** A game may have left its lane long before, so only the event says whether it stood. */
function stoodBefore(event: Extract<Event, { game: unknown }>): boolean {
  const { voided, disowned } = event.game.bowler;
  if (event.type === 'GameVoided') return !disowned;
  if (event.type === 'GameUnvoided') return false;
  return !voided && (event.type === 'GameGiven' ? !event.reinstated : disowned === true);
}

/** A finished game is not final: it may be amended or withdrawn, and one that was undone may be finished again. */
function gameResults({ before, after: { party }, event }: Step<Lane, Event>): Result[] {
  if ('game' in event) {
    const { bowler, scoring } = event.game;
    if (stands(bowler) === stoodBefore(event)) return [];
    return [resultOf(stands(bowler) ? 'BowlingGameFinished' : 'BowlingGameWithdrawn', bowler, scoring)];
  }
  // Sheets that come back to the lane never left the history.
  if (event.type === 'NextGameUndone' || event.type === 'BowlerRestored') return [];
  // A party that arrives brings games that its last lane has announced.
  if (!party || party.id !== before.party?.id || (event.type === 'BallRolled' && !event.finished)) return [];
  const { scoring } = party;
  return party.bowlers.flatMap((bowler) => {
    const was = before.party?.bowlers.find(({ id }) => id === bowler.id);
    if (was === bowler) return [];
    if (!was || !stands(was)) return stands(bowler) ? resultOf('BowlingGameFinished', bowler, scoring) : [];
    if (!stands(bowler)) return resultOf('BowlingGameWithdrawn', was, scoring);
    const same = was.name === bowler.name && total(was.sheet, scoring) === total(bowler.sheet, scoring);
    return same ? [] : resultOf('BowlingGameAmended', bowler, scoring);
  });
}

/** A result's place in this list is part of its task's key, which is stored for good. */
export const results = (step: Step<Lane, Event>) => [...gameResults(step), ...visitResults(step)];
