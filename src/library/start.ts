import { Catalogue } from '#api/catalogue.ts';
import { launch } from '#commands/launch.ts';
import { ownAddress } from '#commands/welcome.ts';
import { readConfig, settingsOf } from '#config.ts';
import { quote } from '#contract/fields.ts';
import { modules as builtInModules } from '#modules.ts';
import { StartupError } from '#startup-error.ts';
import { moduleOf } from './game/module.ts';
import { callsOf } from './inside/calls.ts';
import { checkRoutes, ownRouter } from './inside/routes.ts';
import type { Placar, PlacarOptions } from './options.ts';

const builtInGames = builtInModules.filter(({ shared }) => !shared).map(({ name }) => name);

function checkOptions({ games = [], builtIn = [], ...settings }: PlacarOptions): void {
  const known = Object.keys(settingsOf(builtInModules)).filter((name) => name !== 'load');
  const stray = Object.keys(settings).find((name) => !known.includes(name));
  if (stray !== undefined) throw new StartupError(`createPlacar has no option ${quote(stray)}.`);
  if (!Array.isArray(games) || games.some((game) => typeof game === 'string'))
    throw new StartupError(
      "The option games is a list of your own games. Name Placar's with the option builtIn.",
    );
  if (!Array.isArray(builtIn) || builtIn.some((name: string) => !builtInGames.includes(name)))
    throw new StartupError(`The option builtIn is a list that may have ${builtInGames.join(', ')}.`);
}

export async function start({ routes = {}, ...options }: PlacarOptions): Promise<Placar> {
  checkOptions(options);
  const { games = [], builtIn = builtInGames, ...settings } = options;
  const own = games.map(moduleOf);
  const served = [...builtIn, ...own.map(({ name }) => name)];
  if (served.length === 0)
    throw new StartupError('There is no game to serve: give the option games or builtIn one.');
  const modules = [...builtInModules, ...own];
  const config = readConfig({ ...settings, games: served }, {}, modules, (name) => `The option ${name}`);
  checkRoutes(routes, new Catalogue(modules, served).served);

  const ownGames = own.map((module) => module.served);
  const { port, inProcess, log, failed, stop } = await launch(modules, config, {
    routes: (server) => ownRouter(routes, server, ownGames),
  });
  void failed.then((why) => {
    log.error(why);
    return stop();
  });
  const calls = callsOf(inProcess, ownGames, inProcess.gate.owner());
  return { url: `http://${ownAddress(config.host, port)}`, ...calls, stop };
}
