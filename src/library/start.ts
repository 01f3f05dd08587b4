import { launch } from '#commands/launch.ts';
import { ownAddress } from '#commands/welcome.ts';
import { readConfig, settingsOf } from '#config.ts';
import { quote } from '#contract/fields.ts';
import { modules as builtInModules } from '#modules.ts';
import { StartupError } from '#startup-error.ts';
import { moduleOf } from './game/module.ts';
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

export async function start(options: PlacarOptions): Promise<Placar> {
  checkOptions(options);
  const { games = [], builtIn = builtInGames, ...settings } = options;
  const own = games.map(moduleOf);
  const served = [...builtIn, ...own.map(({ name }) => name)];
  if (served.length === 0)
    throw new StartupError('There is no game to serve: give the option games or builtIn one.');
  const modules = [...builtInModules, ...own];
  const config = readConfig({ ...settings, games: served }, {}, modules, (name) => `The option ${name}`);

  const { port, log, failed, stop } = await launch(modules, config);
  void failed.then((why) => {
    log.error(why);
    return stop();
  });
  return { url: `http://${ownAddress(config.host, port)}`, stop };
}
