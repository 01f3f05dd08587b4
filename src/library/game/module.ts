import 'reflect-metadata';
import type { ScopeReader } from '#api/caller.ts';
import type { Module } from '#api/module.ts';
import { orThrow } from '#contract/refusal.ts';
import { Attendance } from '#database/attendance.ts';
import { guardStart } from '../changes/guard-start.ts';
import { tableFields } from '../table/fields.ts';
import { tablePolicy, tableScope } from '../table/policy.ts';
import { tableCodes } from '../table/refusals.ts';
import { checkGame } from './check.ts';
import { fieldsOf } from './fields.ts';
import { botHandler, timerHandler } from './handlers.ts';
import { kindOf } from './kind.ts';
import { ServedGame } from './served.ts';
import { siteOf } from './site.ts';
import { noSeat } from './views.ts';

export interface GameModule extends Module {
  readonly served: ServedGame;
}

/** Makes a developer's game one of the server's modules. Throws a `StartupError` that names any mistake in it. */
export function moduleOf(definition: unknown): GameModule {
  const game = checkGame(definition);
  const kind = kindOf(game);
  const served = new ServedGame(kind, new Attendance(game.name));
  const scope: ScopeReader = async (caller, id, seat) => {
    const { id: place, state } = await caller.read(kind, id);
    orThrow(noSeat(game, state.own, seat));
    return game.table ? tableScope(place, state, seat) : { place, seat };
  };
  const plain: GameModule = {
    served,
    name: game.name,
    kinds: [{ kind, scope }],
    codes: game.refusals,
    resolvers: [],
    site: siteOf(game),
    checkStored: (found) => guardStart(kind, found),
    fields: (schema) => fieldsOf(served, schema),
    handlers: (engine) => [timerHandler(kind, engine)],
  };
  if (!game.table) return plain;
  return {
    ...plain,
    kinds: [{ kind, scope, policy: tablePolicy }],
    codes: [...(game.refusals ?? []), ...tableCodes],
    fields: (schema) => tableFields(served, schema),
    handlers: (engine) => [timerHandler(kind, engine), botHandler(kind, engine)],
    background: ({ db, engine, observer }) => [served.attendance.share(db, engine.time, observer)],
  };
}
