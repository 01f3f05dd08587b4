import { needs } from '#api/access/needs.ts';
import type { Body } from '#api/rest/body.ts';
import { requestIdOf } from '#api/rest/request-id.ts';
import { restRouter, type Reply, type RestRequest } from '#api/rest/router.ts';
import { orThrow } from '#contract/refusal.ts';
import { refusals } from '../../refusals.ts';
import { act, playedMove } from '../calls.ts';
import { matchKind } from '../kind.ts';
import { newMatchId } from '../match-id.ts';
import { matchTable } from '../match-table.ts';
import { letters, readDrawOffer, readMove } from './fields.ts';
import { portugueseRefusal } from './refusals.ts';
import { endIn } from '../rules/events.ts';
import { diagram, house, type Command, type End, type Result } from '../rules/index.ts';
import { matchIn } from '../rules/match.ts';

const results: Record<Result, string | null> = {
  BLACK_WON: 'p',
  WHITE_WON: 'b',
  DRAW: 'empate',
  NO_RESULT: null,
};

export const routes = restRouter(
  {
    '/game': { GET: [needs.list('live'), currentMatch] },
    // Link checkers and proxies send HEAD, and must not start a match.
    '/game/newgame': {
      GET: [needs.desk, newGame],
      POST: [needs.desk, newGame],
      HEAD: [needs.nothing, () => ({})],
    },
    '/game/move/:id': { POST: [needs.writer, move] },
    '/game/draw/:id': { POST: [needs.writer, offerDraw] },
    '/game/:id': { GET: [needs.visitor, board] },
  },
  refusals,
  portugueseRefusal,
);

async function newGame(request: RestRequest): Promise<Reply> {
  // This path needs no body, and has always passed over one that is no set of fields.
  const body = await request.body().catch(() => undefined);
  const requestId = requestIdOf(request, body);
  const command = { type: 'createMatch', variant: 'HOUSE', current: true } as const;
  const { id } = await request.caller.execute(matchKind, newMatchId(requestId), command, requestId);
  return { body: { 'ID partida': id, 'Primeiro a Jogar': letters[house.first] } };
}

async function currentMatch({ caller }: RestRequest): Promise<Reply> {
  const newest = matchTable.find({
    index: 'byCurrent',
    where: { current: true },
    sort: { sortKey: -1 },
    limit: 1,
  });
  const [row] = await caller.query(newest);
  if (!row) return { status: 404, body: { Erro: 'Partida não iniciada, acesse:game/newgame' } };
  const { position, end } = orThrow(matchIn((await caller.read(matchKind, row.id)).state));
  return {
    body: { 'ID partida': row.id, 'Turno do jogador': end ? null : letters[position.turn], ...result(end) },
  };
}

async function board({ caller, param }: RestRequest): Promise<Reply> {
  const { position } = orThrow(matchIn((await caller.read(matchKind, param('id'))).state, 'HOUSE'));
  return { body: diagram(house, position) };
}

async function move(request: RestRequest): Promise<Reply> {
  const outcome = await execute(request, readMove);
  const captured = playedMove(outcome).captured.length > 0;
  const success = captured ? 'Peca movida, e oponente perdeu uma peça' : 'Peca movida';
  return { body: { Sucesso: success, ...result(endIn(outcome.event)) } };
}

async function offerDraw(request: RestRequest): Promise<Reply> {
  const end = endIn((await execute(request, readDrawOffer)).event);
  return { body: { Sucesso: end ? 'Empate aceito' : 'Empate proposto', ...result(end) } };
}

async function execute(request: RestRequest, read: (body: Body) => Command) {
  const match = request.param('id');
  return act(request.caller, { match, only: 'HOUSE' }, async () => {
    const body = await request.body();
    return { command: read(body), requestId: requestIdOf(request, body) };
  });
}

function result(end: End | null | undefined) {
  return end ? { Resultado: results[end.result] } : {};
}
