import { keepPlaying, type Api } from './api.ts';
import { between } from './chance.ts';

const variants = ['BRAZILIAN', 'ENGLISH', 'INTERNATIONAL', 'RUSSIAN', 'HOUSE'];

interface Match {
  readonly turn: string | null;
  readonly fen: string;
  readonly version: number;
}

const create = `mutation ($variant: Variant!) {
  createMatch(variant: $variant, black: { name: "Onyx" }, white: { name: "Ivory" }) { id }
}`;
const look = 'query ($id: ID!) { match(id: $id) { turn fen version } }';
const think = `query ($variant: Variant!, $fen: String, $level: Int!) {
  position(variant: $variant, fen: $fen) { bestMove(level: $level) { from to via } }
}`;
const move = `mutation ($id: ID!, $turn: Side!, $version: Int, $from: String!, $to: String!, $via: [String!]) {
  move(match: $id, side: $turn, ifVersion: $version, from: $from, to: $to, via: $via) { match { turn } }
}`;

/** One match after another. The demo asks for each move and plays it, to keep a pace that can be watched. */
export function playMatches(api: Api): void {
  let played = 0;
  let id: string | undefined;
  void keepPlaying(async () => {
    const variant = variants[played % variants.length];
    id ??= (await api<{ createMatch: { id: string } }>(create, { variant })).createMatch.id;
    const { turn, fen, version } = (await api<{ match: Match }>(look, { id })).match;
    if (!turn) {
      id = undefined;
      played++;
      return 3000;
    }
    const level = between(2, 4);
    const { position } = await api<{ position: { bestMove: object } }>(think, { variant, fen, level });
    await api(move, { id, turn, version, ...position.bestMove });
    return between(1500, 2500);
  });
}
