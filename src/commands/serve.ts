import type { Config } from '#config.ts';
import { StartupError } from '#startup-error.ts';
import { launch, type Launched } from './launch.ts';
import { loadModules } from './load-modules.ts';
import { welcome } from './welcome.ts';

/** With the 7 s that the server may take, a stop stays within 10 s. */
const databaseStopsWithinMs = 2000;

/** `onListening` gives what to print once the server answers. */
export async function serve(
  config: Config,
  onListening = (port: number, mongod: Launched['mongod']) => welcome({ ...config, embedded: mongod }, port),
): Promise<void> {
  // A log whose reader has gone must not take the games with it.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
  let started = false;
  const stopping = stopSignal();
  // Until then nothing is in flight, and the embedded database ends with this process.
  void stopping.then(() => started || process.exit(0));

  const { port, mongod, log, failed, stop } = await launch(
    await loadModules(config),
    config,
    databaseStopsWithinMs,
  );
  started = true;
  console.log(onListening(port, mongod));
  const failure = await Promise.race([stopping, failed]);
  log.info('stopping');
  await stop();
  if (failure !== undefined) throw new StartupError(failure);
  process.exit(0);
}

/** npm passes on the Ctrl-C that the terminal has already sent, so a second signal must do no harm. */
function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => resolve(undefined));
  });
}
