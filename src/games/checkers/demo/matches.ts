import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { between } from '#commands/demo/chance.ts';

const variants = ['BRAZILIAN', 'ENGLISH', 'INTERNATIONAL', 'RUSSIAN', 'HOUSE'];

interface Match {
  readonly variant: string;
  readonly turn: string | null;
  readonly fen: string;
  readonly version: number;
}

const create = `mutation ($variant: Variant!) {
  createMatch(variant: $variant, black: { name: "Onyx" }, white: { name: "Ivory" }) { id }
}`;
const look = 'query ($id: ID!) { match(id: $id) { variant turn fen version } }';
const think = `query ($variant: Variant!, $fen: String, $level: Int!) {
  position(variant: $variant, fen: $fen) { bestMove(level: $level) { from to via } }
}`;
const move = `mutation ($id: ID!, $turn: Side!, $version: Int, $from: String!, $to: String!, $via: [String!]) {
  move(match: $id, side: $turn, ifVersion: $version, from: $from, to: $to, via: $via) { match { turn } }
}`;

/** Asks for a move and plays it, so that the demo keeps a pace that can be watched. False if the match is over. */
export async function playMove(api: Api, id: string, level: number): Promise<boolean> {
  const { variant, turn, fen, version } = (await api<{ match: Match }>(look, { id })).match;
  if (!turn) return false;
  const { position } = await api<{ position: { bestMove: object } }>(think, { variant, fen, level });
  await api(move, { id, turn, version, ...position.bestMove });
  return true;
}

/** One match after another. */
export function playMatches(api: Api): void {
  let played = 0;
  let id: string | undefined;
  void keepPlaying(async () => {
    const variant = variants[played % variants.length];
    id ??= (await api<{ createMatch: { id: string } }>(create, { variant })).createMatch.id;
    if (await playMove(api, id, between(2, 4))) return between(1500, 2500);
    id = undefined;
    played++;
    return 3000;
  });
}
