import 'reflect-metadata';
import type { ScopeReader } from '#api/caller.ts';
import type { Module } from '#api/module.ts';
import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import { orThrow } from '#contract/refusal.ts';
import type { TaskHandler } from '#engine/tasks/task.ts';
import { checkGame, type Checked } from './check.ts';
import { fieldsOf } from './fields.ts';
import { kindOf, timerTask, type GameKind } from './kind.ts';
import { noSeat, timerCommand } from './rules.ts';

function timerHandler(game: Checked, kind: GameKind, engine: Engine): TaskHandler {
  return {
    type: timerTask(game),
    mostAtOnce: 200,
    run: (tasks) =>
      tasks.map(async (task) => {
        if (engine.time.now() < task.dueAt) return 'later';
        const { timer } = JSON.parse(task.data) as { timer: string };
        await engine.execute(kind, splitStreamName(task.stream).id, timerCommand(timer), { task });
        return 'done';
      }),
  };
}

/** Makes a developer's game one of the server's modules. Throws a `StartupError` that names any mistake in it. */
export function moduleOf(definition: unknown): Module {
  const game = checkGame(definition);
  const kind = kindOf(game);
  const scope: ScopeReader = async (caller, id, seat) => {
    const { id: place, state } = await caller.read(kind, id);
    orThrow(noSeat(game, state, seat));
    return { place, seat };
  };
  return {
    name: game.name,
    kinds: [{ kind, scope }],
    codes: game.refusals,
    resolvers: [],
    fields: (schema) => fieldsOf(game, kind, schema),
    handlers: (engine) => [timerHandler(game, kind, engine)],
  };
}
