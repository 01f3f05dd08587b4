import { z } from 'zod';
import { needs } from '#api/access/needs.ts';
import type { Permit } from '#api/access/permit.ts';
import { notServed, type Caller } from '#api/caller.ts';
import { Refusal, refusalOf } from '#client/refusal.ts';
import { anyId, optional, parse } from '#contract/fields.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import type { InProcess } from '#server/in-process.ts';
import { isGame } from '../game/check.ts';
import { ifVersion } from '../game/kind.ts';
import type { ServedGame, Sight } from '../game/served.ts';
import { viewAsJson, viewOf } from '../game/views.ts';
import { seatingOf } from '../table/types.ts';
import type { Calls, Seen } from './types.ts';

const reading = z.strictObject({ id: anyId, seat: optional(z.string()) });
const sending = z.strictObject({
  id: anyId,
  command: z.string(),
  fields: z.record(z.string(), z.unknown()),
  requestId: optional(anyId),
  ifVersion,
});
const calling = z.object({ query: z.string().min(1), variables: z.record(z.string(), z.unknown()) });

/** The program and the server share no object, and a value counts as it would after HTTP. */
const copy = (value: object): unknown => JSON.parse(JSON.stringify(value));

const given = <T>(schema: z.ZodType<T>, values: object): T => orThrow(parse(schema, copy(values)));

function seen(served: ServedGame, sight: Sight): Seen {
  const [{ game }, { current, seat }] = [served, sight];
  const view = viewAsJson(game, viewOf(game, current.state.own, seat));
  const table = game.table && seatingOf(served, sight);
  const seating = table && {
    ...table,
    seat: seat ?? null,
    places: table.places ?? null,
    next: table.next ?? null,
  };
  return copy({ id: current.id, version: current.version, view, seat, seating }) as Seen;
}

/** The calls of one holder. `inFlight` says that they are part of a request, which a stopping server still answers. */
export function callsOf(
  server: InProcess,
  games: readonly ServedGame[],
  permit: Permit,
  inFlight = () => false,
): Calls {
  async function run<T>(work: (caller: Caller) => Promise<T>): Promise<T> {
    if (server.stopping && !inFlight())
      throw new Refusal('This server has been stopped.', 'UNAVAILABLE', { reason: 'stopped' });
    try {
      return await server.run(permit, work);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { message, code, details } = error.refusal;
      throw new Refusal(message, code, details);
    }
  }
  function servedAs(game: unknown): ServedGame {
    if (!isGame(game))
      throw new TypeError("Give the game that defineGame made. Reach Placar's own games with call().");
    return orThrow(games.find(({ kind }) => kind.name === game.name) ?? notServed(game.name));
  }
  const send = (game: unknown, id: string, command: string, fields = {}, options = {}) =>
    run(async (caller) => {
      needs.writerOrSitter(permit);
      const [served, sent] = [servedAs(game), given(sending, { ...options, id, command, fields })];
      const own = { type: sent.command, fields: sent.fields, ifVersion: sent.ifVersion ?? undefined };
      return seen(served, await served.give(caller, sent.id, own, sent.requestId));
    });
  const read = (game: unknown, id: string, options = {}) =>
    run(async (caller) => {
      needs.visitor(permit);
      const [served, asked] = [servedAs(game), given(reading, { ...options, id })];
      return seen(served, await served.read(caller, asked.id, asked.seat ?? undefined));
    });
  const call = (query: string, variables = {}) =>
    run(async (caller) => {
      const asked = given(calling, { query, variables });
      const { data, errors: [error] = [] } = await server.operate(caller, asked.query, asked.variables);
      if (error) throw refusalOf(error);
      return copy(data ?? {});
    });
  return { send, read, call } as Calls;
}
