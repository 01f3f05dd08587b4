import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Config } from '#config.ts';
import { pages as bowlingPages } from '#games/bowling/pages.ts';
import type { BowlingSettings } from '#games/bowling/settings.ts';
import { pages as checkersPages } from '#games/checkers/pages.ts';
import { pages as rpgPages } from '#games/rpg/pages.ts';
import { pathTo } from '#contract/page-path.ts';
import { serve } from '../serve.ts';
import { apiAt } from './api.ts';
import { brawl, openArenaId } from '#games/rpg/demo/brawl.ts';
import { runClub, tournamentId } from '#games/checkers/demo/club.ts';
import { fight } from '#games/rpg/demo/fight.ts';
import { bowl, venue } from '#games/bowling/demo/lanes.ts';
import { leagueId, leagueLanes, runLeague } from '#games/bowling/demo/league.ts';
import { playMatches } from '#games/checkers/demo/matches.ts';

/** Serves from a database that ends with the process, and plays every game through the public API. */
export async function demo(config: Config): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'placar-demo-'));
  process.on('exit', () => discard(dataDir));

  const ofModules = {
    ...config.ofModules,
    bowling: { lanes: [...venue, ...leagueLanes] } satisfies BowlingSettings,
  };
  // Its history is made up, and the addresses that it prints carry no token.
  const privateHistory = config.privateHistory ?? false;
  await serve(
    { ...config, databaseUrl: undefined, dataDir, ofModules, privateHistory, logLevel: 'warn' },
    (port) => {
      const host = ['0.0.0.0', '::'].includes(config.host) ? '127.0.0.1' : config.host;
      const origin = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
      const api = apiAt(origin, config.apiKey);
      for (const play of [playMatches, fight, brawl, bowl, runLeague, runClub]) play(api);
      return welcome(config.publicUrl ?? origin) + (config.apiKey ? keyNeeded : '');
    },
  );
}

/** After a Ctrl-C during start-up mongod is still making files, so its folder is first moved from under it. */
function discard(folder: string): void {
  if (!existsSync(folder)) return;
  renameSync(folder, `${folder}-ended`);
  rmSync(`${folder}-ended`, { recursive: true, force: true });
}

const welcome = (origin: string) => `
The Placar demo is running. Open any of these:

  Everything in play, with the checkers match  ${origin}/
  The front desk's wall                        ${origin}${bowlingPages.wall}
  An overhead screen                           ${origin}${pathTo(bowlingPages.screen, '1')}
  The keypad of a free lane, for you           ${origin}${pathTo(bowlingPages.keypad, '12')}
  A bowler's history                           ${origin}${pathTo(bowlingPages.bowler, 'Ana')}
  A league in mid-season                       ${origin}${pathTo(bowlingPages.league, leagueId)}
  Its TV                                       ${origin}${pathTo(bowlingPages.leagueTv, leagueId)}
  One of its pairs, being bowled               ${origin}${pathTo(bowlingPages.screen, '13')}
  A checkers Swiss in progress                 ${origin}${pathTo(checkersPages.tournament, tournamentId)}
  Its boards on a TV                           ${origin}${pathTo(checkersPages.tournamentTv, tournamentId)}
  The club's ladder                            ${origin}${checkersPages.ladder}
  The arena                                    ${origin}${pathTo(rpgPages.arena, 'main')}
  An arena with rules, on a TV                 ${origin}${pathTo(rpgPages.arenaTv, openArenaId)}
  The way into it, for you                     ${origin}${pathTo(rpgPages.enter, openArenaId)}
  The API playground                           ${origin}/graphql

Ctrl-C stops it, and nothing is kept.
`;

const keyNeeded = 'PLACAR_API_KEY is set, so enter that key on the first page before you play.\n';
