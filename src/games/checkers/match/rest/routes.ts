import { needs } from '#api/access/needs.ts';
import type { Body } from '#api/rest/body.ts';
import { requestIdOf } from '#api/rest/request-id.ts';
import type { Endpoint, Reply, RestRequest } from '#api/rest/endpoint.ts';
import { orThrow } from '#contract/refusal.ts';
import { refusePractice } from '../../computer/hints.ts';
import { act, playedMove } from '../calls.ts';
import { matchKind } from '../kind.ts';
import { newMatchId } from '../match-id.ts';
import { matchTable } from '../match-table.ts';
import { letters, readDrawOffer, readMove } from './fields.ts';
import * as api from './openapi.ts';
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

const paths: Endpoint[] = [
  { route: 'GET /game', needs: needs.list('live'), api: api.currentMatch, answer: currentMatch },
  // Link checkers and proxies send HEAD, and must not start a match.
  { route: 'HEAD /game/newgame', needs: needs.nothing, answer: () => ({}) },
  { route: 'GET /game/newgame', needs: needs.desk, api: api.newGame('newGameByGet'), answer: newGame },
  { route: 'POST /game/newgame', needs: needs.desk, api: api.newGame('newGame'), answer: newGame },
  { route: 'POST /game/move/:id', needs: needs.writer, api: api.move, answer: move },
  { route: 'POST /game/draw/:id', needs: needs.writer, api: api.offerDraw, answer: offerDraw },
  { route: 'GET /game/:id', needs: needs.visitor, api: api.board, answer: board },
];

/** The specification's paths word a refusal in Portuguese. */
export const endpoints = paths.map((each) => ({
  ...each,
  refusals: { schema: api.refusal, word: portugueseRefusal },
}));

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
    const [command, requestId] = [read(body), requestIdOf(request, body)];
    await refusePractice(request.caller, match, { type: command.type, requestId });
    return { command, requestId };
  });
}

function result(end: End | null | undefined) {
  return end ? { Resultado: results[end.result] } : {};
}
