import type { Step } from '#contract/kind.ts';
import type { NameInResult, Result } from '#contract/result.ts';
import { streamName } from '#engine/journal.ts';
import { bearerOf } from '../table/events.ts';
import type { Checked } from './check.ts';
import type { GameResult } from './definition.ts';
import { isOwnEvent, readEvent } from './events.ts';
import { limits } from './referee.ts';
import type { Event, State } from './state.ts';

type Path = NameInResult['path'];
type Change = Omit<Step<State, Event>, 'version' | 'at'>;

function textsIn(value: unknown, path: Path = []): { path: Path; text: string }[] {
  if (typeof value === 'string') return [{ path, text: value }];
  if (typeof value !== 'object' || value === null) return [];
  const isList = Array.isArray(value);
  return Object.entries(value).flatMap(([key, part]) => textsIn(part, [...path, isList ? Number(key) : key]));
}

function ownResults(game: Checked, { before, after, event }: Change): readonly GameResult[] {
  if (!game.results || !isOwnEvent(game, event)) return [];
  const { type, fields } = readEvent(game, event);
  return [game.results(after.own, { type, ...fields }, before.own) ?? []].flat();
}

function tableEnded({ name: game }: Checked, { id, before, after: { table, places } }: Change): Result[] {
  if (!table || !places || before.table?.endedAt !== undefined) return [];
  const players = table.sitters.map(({ seat, name, bot = false }) => ({ seat, name, bot }));
  const names = table.sitters.flatMap((sitter, index) =>
    sitter.bot ? [] : { path: ['players', index, 'name'], ...bearerOf(streamName(game, id), sitter) },
  );
  return [{ type: 'TableEnded', data: { id, game, places, players }, names }];
}

/** The data of the game's own results has no schema, so any text in it may be a name. */
export function resultsOf(game: Checked, change: Change): Result[] {
  const { id, after } = change;
  const holder = streamName(game.name, id);
  const own = ownResults(game, change).map(({ type, data }) => {
    const json = JSON.stringify({ ...data });
    if (!/^[A-Z][A-Za-z\d]*$/.test(type) || json.length > limits.event)
      throw new Error(
        `results() must give { type, data }, with a type such as DuelWon and up to ${limits.event} characters of data.`,
      );
    const { id: _own, ...fields } = JSON.parse(json) as Record<string, unknown>;
    const names = textsIn(fields).map(({ path, text }) => {
      const called = after.table?.sitters.filter(({ name, bot }) => name === text && !bot) ?? [];
      const sitter = called.find(({ person }) => person) ?? called[0];
      return { path, ...(sitter ? bearerOf(holder, sitter) : { what: 'player', holder }) };
    });
    return { type, data: { id, ...fields }, names };
  });
  return [...own, ...tableEnded(game, change)];
}
