import { keepPlaying, type Api } from '#commands/demo/api.ts';

/** White's second move walks into the Haarlem shot. */
const pdn = `[Event "Club night"] [White "Lauro Braga"] [Black "Dirk de Wit"] [GameType "20"]
1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 0-2`;

const store = 'mutation ($pdn: String!) { importPdn(pdn: $pdn) { matches { id } } }';
const analyse = 'mutation ($id: ID!) { analyseMatch(match: $id) { id } }';

/** Keeps one analysed game in the archive. Neither call changes anything a second time. */
export function analyseOldGame(api: Api): void {
  void keepPlaying(async () => {
    const { importPdn } = await api<{ importPdn: { matches: { id: string }[] } }>(store, { pdn });
    for (const { id } of importPdn.matches) await api(analyse, { id });
    return 3600_000;
  });
}
