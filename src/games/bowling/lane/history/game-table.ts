import { newestFirst, timeKey } from '#database/row-pages.ts';
import type { Row } from '#database/row-reader.ts';
import { defineTable, Removal } from '#database/table.ts';
import type { Step } from '#contract/kind.ts';
import { orThrow } from '#contract/refusal.ts';
import { foldCase } from '#contract/names.ts';
import type { Event } from '../rules/events.ts';
import { laneId, type Bowler, type FinishedGame, type Lane } from '../rules/lane.ts';
import { total } from '../rules/scoring/sheet.ts';
import { counts, tally } from '../rules/scoring/tally.ts';

export const gameTable = defineTable('BowlingGame', {
  indexes: {
    byTime: { key: { sortKey: 1 } },
    byBowler: { key: { bowler: 1, sortKey: 1 } },
    byLane: { key: { alley: 1, sortKey: 1 } },
    byScore: { key: { counted: 1, total: -1, sortKey: 1 } },
    byPerson: { key: { person: 1, sortKey: 1 }, partialFilterExpression: { person: { $exists: true } } },
  },
  order: newestFirst,
  rows: historyRows,
});

/**
 * A game's row belongs to the lane that can still mend it. A transfer hands it over: the old lane gives it
 * up and the new one writes it, so an import may replay the two in either order.
 */
function historyRows({ id: lane, before, after: { party }, event }: Step<Lane, Event>) {
  const giveUp = ({ id }: Bowler) => new Removal(id);
  if ('game' in event) return [gameRow(lane, event.game)];
  if (event.type === 'PartyLeft') return event.party.bowlers.filter(({ finish }) => finish).map(giveUp);
  if (!party) return [];
  return party.bowlers.flatMap((bowler): (Row<'BowlingGame'> | Removal)[] => {
    const was = before.party?.bowlers.find(({ id }) => id === bowler.id);
    const { finish } = bowler;
    if (was === bowler) return [];
    if (finish)
      return [gameRow(lane, { scoring: party.scoring, frames: party.frames, bowler: { ...bowler, finish } })];
    return was?.finish ? [giveUp(bowler)] : [];
  });
}

/** `owner` is the lane whose events may rewrite the row. */
function gameRow(owner: string, game: FinishedGame): Row<'BowlingGame'> {
  const { id, member, person, name, sheet, finish, disowned } = game.bowler;
  return {
    id,
    owner,
    sortKey: timeKey(finish.at, id),
    bowler: foldCase(member ?? name),
    spelling: member ?? name,
    person,
    disowned,
    alley: orThrow(laneId(finish.alley)),
    counted: counts(game),
    total: total(sheet, game.scoring),
    ...tally(sheet),
    game: JSON.stringify(game),
  };
}
