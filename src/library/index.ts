// What `import … from 'placar'` gives. It loads no server until one is asked for, so a game's tests stay quick.
import type { Placar, PlacarOptions } from './options.ts';
import { prepare } from './prepare.ts';

export { z } from 'zod';
export { Refusal } from '#client/refusal.ts';
export { defineGame, instant, playerName, seat } from './game/definition.ts';
export type {
  AnyGame,
  EventOf,
  Frozen,
  Game,
  GameDefinition,
  Moment,
  Places,
  Random,
  Sitter,
} from './game/definition.ts';
export type { Calls, RouteCaller, RouteContext, RouteHandler, Routes, Seen } from './inside/types.ts';
export type { Placar, PlacarOptions };

/** Starts a server, and resolves once it answers. It rejects with a message that says what to mend. */
export async function createPlacar(options: PlacarOptions = {}): Promise<Placar> {
  await prepare();
  return (await import('./start.ts')).start(options);
}
