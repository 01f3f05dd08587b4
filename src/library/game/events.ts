import { z } from 'zod';
import type { EventSchemas, PublicEvent, Typed } from '#contract/kind.ts';
import { isTableEvent, publishAtTable, tableEvents } from '../table/events.ts';
import type { Checked } from './check.ts';
import { accepted, storedNotes, type Event } from './state.ts';

const own = <T>(all: Readonly<Record<string, T>> | undefined, name: string) =>
  all && Object.hasOwn(all, name) ? all[name] : undefined;

/** Whether the developer's rules made it. */
export const isOwnEvent = (game: Checked, event: Typed) =>
  event.type !== accepted && !isTableEvent(game, event);

export interface Reading {
  readonly type: string;
  /** With the defaults of fields that were added since. */
  readonly fields: Record<string, unknown>;
  readonly upgraded: boolean;
}

/** One of the game's own stored events, as its rules take it now. Throws where it does not fit them. */
export function readEvent({ events, upgrade }: Checked, { type, $: _notes, ...stored }: Event): Reading {
  const { data, error } = own(events, type)?.safeParse(stored) ?? {};
  if (data) return { type, fields: data, upgraded: false };
  const raise = own(upgrade, type);
  if (!raise) throw error ?? new Error(`the game has no event ${type}`);
  const { type: now = type, ...fields } = raise(stored) as Partial<Typed>;
  const schema = own(events, now);
  if (!schema) throw new Error(`upgrade.${type} must give one of the game's events, and ${now} is none`);
  return { type: now, fields: schema.parse(fields), upgraded: true };
}

/** Every type that a stream of the game may hold. */
export function storedEvents(game: Checked): EventSchemas {
  const noted = z.looseObject({ $: storedNotes.optional() });
  const readable = (type: string) =>
    noted.superRefine((fields, context) => {
      try {
        readEvent(game, { ...fields, type });
      } catch (error) {
        const { path = [], message = String(error) } = (error as Partial<z.ZodError>).issues?.[0] ?? {};
        context.addIssue({ code: 'custom', path, message });
      }
    });
  const types = Object.keys({ ...game.events, ...game.upgrade });
  return {
    ...Object.fromEntries(types.map((type) => [type, readable(type)])),
    ...(game.table && tableEvents),
    [accepted]: noted,
  };
}

export function publish(game: Checked, event: Event): PublicEvent {
  if (event.type === accepted) return { type: accepted, data: {} };
  if (isTableEvent(game, event)) return publishAtTable(event);
  const { type, fields } = readEvent(game, event);
  const shown = game.publish?.[type];
  if (shown) return { type, data: { ...shown(fields) } };
  return game.view ? { type: 'Hidden', data: {} } : { type, data: fields };
}
