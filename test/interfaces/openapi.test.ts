import SwaggerParser from '@apidevtools/swagger-parser';
import Ajv from 'ajv/dist/2020.js';
import { openTournament } from '../club/calls.ts';
import { openLeague } from '../league/calls.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ PLACAR_API_KEY: 'key' });
const ajv = new Ajv({ validateFormats: false });
const document = async () => (await server.rest('GET', '/openapi.json')).body;

test('the document is valid OpenAPI 3.1', async () => {
  expect(await SwaggerParser.validate(await document())).toMatchObject({ openapi: '3.1.0' });
});

test('real replies of every operation are as the document says', async () => {
  const { paths } = await document();
  const seen = new Set();
  async function call(
    status,
    method,
    path,
    id,
    body = undefined,
    { client = server.as('key'), headers = {}, query = '' } = {},
  ) {
    const operation = paths[path][method];
    const reply = await client.rest(method.toUpperCase(), path.replace(/\{\w+\}/, id) + query, body, headers);
    expect([path, reply.status]).toEqual([path, status]);
    const { content } = operation.responses[status];
    const conforms = (schema, value) =>
      expect([ajv.validate(schema, value), ajv.errors]).toEqual([true, null]);
    if (content) conforms(content[reply.headers['content-type'].split(';')[0]].schema, reply.body);
    else expect(reply.body).toBeUndefined();
    if (status === 200 && typeof body === 'object')
      conforms(operation.requestBody.content['application/json'].schema, body);
    if (status < 300) seen.add(operation.operationId);
    return reply.body;
  }

  const score = '/game/{alley}/score';
  const key = { headers: { 'Idempotency-Key': 'k' } };
  await call(404, 'get', score, '1');
  await call(200, 'post', score, '1', { name: 'Ana', pins: 7 }, key);
  await call(409, 'post', score, '1', { name: 'Ana', pins: 1 }, key);
  await call(422, 'post', score, '1', { name: 'Ana', pins: 7 });
  await call(400, 'post', score, '1', { name: 'Ana' });
  await call(413, 'post', score, '1', 'x'.repeat(70_000));
  await call(401, 'post', score, '1', { name: 'Ana', pins: 1 }, { client: server });
  await call(403, 'get', score, '1', undefined, { headers: { origin: 'https://other.example' } });
  await call(200, 'get', score, '1');
  for (const alley of ['1', '2']) await call(200, 'post', '/lanes/{alley}/pinfall', alley, { pins: 1 });
  await call(204, 'delete', '/game/{id}', '1');
  await call(200, 'get', '/bowling/games.csv');
  await call(400, 'get', '/bowling/games.csv', '', undefined, { query: '?since=x' });
  for (const [status, to] of Object.entries({ 200: '2027-01-31', 400: '2026-12-31', 422: '2028-12-31' }))
    await call(+status, 'get', '/bowling/visits.csv', '', undefined, { query: `?from=2027-01-01&to=${to}` });

  const league = (await openLeague(server.as('key'))).id;
  await call(200, 'post', '/bowling/roster', '', 'Team,Bowler\nOwls,Ana\nSub,Bia');
  await call(200, 'post', '/bowling/leagues/{id}/roster', league, 'Team,Bowler\n2,Ana\nSub,Zoe');
  await call(200, 'post', '/bowling/leagues/{id}/scores', league, 'Week,Bowler,Game 1\n1,Ana,100');
  await call(400, 'post', '/bowling/leagues/{id}/scores', league, 'Week');
  for (const status of [204, 422]) await call(status, 'delete', '/bowling/leagues/{id}/import', league);
  for (const file of ['standings', 'bowlers', 'scores'])
    await call(200, 'get', `/bowling/leagues/{id}/${file}.csv`, league);

  await call(404, 'get', '/game');
  await call(401, 'get', '/game/newgame', '', undefined, { client: server });
  await call(200, 'get', '/game/newgame');
  const id = (await call(200, 'post', '/game/newgame'))['ID partida'];
  const move = { 'Turno do jogador': 'p', 'Movimento de': 'c1', 'Movimento para': 'd2' };
  await call(200, 'post', '/game/move/{id}', id, move);
  await call(400, 'post', '/game/move/{id}', id, move);
  await call(200, 'get', '/game/{id}', id);
  await call(404, 'get', '/game/{id}', 'unknown');
  for (const side of ['p', 'b']) {
    await call(200, 'post', '/game/draw/{id}', id, { 'Turno do jogador': side });
    await call(200, 'get', '/game');
  }

  await call(200, 'post', '/checkers/text', '', '1. 11-15 *');
  await call(400, 'post', '/checkers/text', '', '*', { query: '?encoding=cyrilic' });
  await call(200, 'get', '/checkers/games.pdn');
  await call(400, 'get', '/checkers/games.pdn', '', undefined, { query: '?from=x' });
  const tournament = await openTournament(server.as('key'));
  await tournament.start();
  for (const file of ['standings.csv', 'games.pdn']) {
    await call(200, 'get', `/checkers/tournaments/{id}/${file}`, tournament.id);
    await call(404, 'get', `/checkers/tournaments/{id}/${file}`, 'unknown');
  }

  const { createPerson } = await server.as('key').call('mutation { createPerson(name: "Ana") { id } }');
  await call(200, 'get', '/people/{id}/data', createPerson.id);
  await call(404, 'get', '/people/{id}/data', 'unknown');

  const all = Object.values(paths).flatMap((item) =>
    Object.values(item).flatMap(({ operationId }) => operationId ?? []),
  );
  expect([...seen].sort()).toEqual(all.sort());
});
