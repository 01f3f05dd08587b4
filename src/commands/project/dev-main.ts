// The server of `placar dev`, which starts this file in a process of its own.
import { once } from 'node:events';
import { readConfig } from '#config.ts';
import { modules as builtIn } from '#modules.ts';
import { StartupError } from '#startup-error.ts';
import { serve } from '../serve.ts';
import { welcome } from '../welcome.ts';
import type { DevStart } from './dev.ts';

process.on('disconnect', () => process.exit(0));
const [{ flags, database, lastPort }] = (await once(process, 'message')) as [DevStart];

try {
  const config = readConfig(flags, process.env, builtIn);
  const developing = { embedded: config.databaseUrl === undefined };
  const running = { ...config, port: lastPort ?? config.port, databaseUrl: database.url, developing };
  await serve(running, (port, _embedded, modules) => {
    process.send?.(port);
    return lastPort
      ? 'Placar has reloaded.'
      : welcome({ ...config, embedded: database.mongod, modules }, port);
  });
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`placar: ${error.message}`);
  process.exit(1);
}
