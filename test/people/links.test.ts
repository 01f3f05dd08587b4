import { openLeague } from '../league/calls.ts';
import { useServer } from '../support/server.ts';
import { ask, change, grantGame, key, refusalOf } from './calls.ts';

const server = useServer({ PLACAR_API_KEY: key });
const operator = server.as(key);

const teams = ['Owls', 'Bats'].map((name) => ({ name, bowlers: [] }));
const listedBy = async ({ token }, filter = '') =>
  (await ask(server.as(token), `grants(first: 200 ${filter}) { nodes { id } }`)).nodes.map(({ id }) => id);

test("a secretary grants, lists and revokes their own league's links, and none outlasts their own", async () => {
  await Promise.all(['own', 'other'].map((id) => openLeague(operator, { id, teams })));
  const made = (client, more) =>
    change(client, `grant(game: LEAGUE, id: "own", ${more}) { id token expiresAt }`);
  const link = await made(operator, 'expiresInSeconds: 3600');
  const secretary = server.as(link.token);
  const terms = 'seat: "Owls", expiresInSeconds: 86400, requestId: "one"';
  const [ofDesk, captain] = [await made(operator, terms), await made(secretary, terms)];
  expect(captain.expiresAt).toBe(link.expiresAt);
  expect(await made(secretary, terms)).toEqual(captain);
  expect(await ask(server.as(captain.token), 'server { grant { seat delegates } }')).toEqual({
    grant: { seat: '1', delegates: false },
  });
  const deputy = await made(secretary, 'expiresInSeconds: 60');
  expect(Date.parse(deputy.expiresAt)).toBeLessThan(Date.parse(link.expiresAt));
  const reader = await made(server.as(deputy.token), 'readOnly: true');
  expect(reader.expiresAt).toBe(deputy.expiresAt);

  expect(await listedBy(link)).toEqual([reader.id, deputy.id, captain.id]);
  expect(await listedBy(link, `grantedBy: "${deputy.id}"`)).toEqual([reader.id]);
  expect(await listedBy(deputy)).toEqual([reader.id]);
  for (const id of ['other', 'none'])
    expect(await refusalOf(secretary, `grant(game: LEAGUE, id: "${id}") { id }`)).toBe('FORBIDDEN place');
  for (const { id } of [ofDesk, link, captain])
    expect(await refusalOf(server.as(deputy.token), `revoke(grant: "${id}")`)).toBe('FORBIDDEN operator');
  expect(await change(secretary, `revoke(grant: "${deputy.id}")`)).toBe(true);
  expect(await listedBy(link)).toEqual([captain.id]);
});

test("a lane's link ends the screen that it made", async () => {
  const lane = await grantGame(operator, 'BOWLING', '1');
  const holder = server.as(lane.token);
  const { id } = await change(holder, 'grantScreen(page: "/lanes/1", game: BOWLING, id: "1") { id }');
  expect(await listedBy(lane)).toEqual([id]);
  expect(await change(holder, `revoke(grant: "${id}")`)).toBe(true);
  expect(await listedBy(lane)).toEqual([]);
});
