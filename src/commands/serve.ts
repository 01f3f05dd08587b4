import type { Module } from '#api/module.ts';
import type { Config } from '#config.ts';
import { StartupError } from '#startup-error.ts';
import { launch, type Launched } from './launch.ts';
import { loadModules } from './load-modules.ts';
import { stopSignal } from './stop-signal.ts';
import { welcome } from './welcome.ts';

/** With the 7 s that the server may take, a stop stays within 10 s. */
const databaseStopsWithinMs = 2000;

/** `onListening` gives what to print once the server answers. */
export async function serve(
  config: Config,
  onListening = (port: number, embedded: Launched['mongod'], modules: readonly Module[]) =>
    welcome({ ...config, embedded, modules }, port),
): Promise<void> {
  // A log whose reader has gone must not take the games with it.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
  let started = false;
  const stopping = stopSignal();
  // Until then nothing is in flight, and the embedded database ends with this process.
  void stopping.then(() => started || process.exit(0));

  const modules = await loadModules(config);
  const { port, mongod, log, failed, stop } = await launch(modules, config, {
    stopWithinMs: databaseStopsWithinMs,
  });
  started = true;
  console.log(onListening(port, mongod, modules));
  const failure = await Promise.race([stopping, failed]);
  log.info('stopping');
  await stop();
  if (failure !== undefined) throw new StartupError(failure);
  process.exit(0);
}
