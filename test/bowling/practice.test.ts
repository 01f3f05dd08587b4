import { Refusal } from '../../src/contract/refusal.ts';
import { check, decide, decideTogether, evolve, initial } from '../../src/games/bowling/lane/rules/index.ts';
import { boardOn, mutate, openLeague, pinfall, refused } from '../league/calls.ts';
import { openLane } from '../people/calls.ts';
import { freshId, useServer } from '../support/server.ts';

const server = useServer();

async function practising() {
  const league = await openLeague(server);
  await league.start();
  await mutate(server, 'startPractice', { alley: league.lanes[1], minutes: 10 });
  return league.lanes;
}

const endOn = async (alley) =>
  (await boardOn(server, alley, 'meeting { practiceEndsAt }')).meeting.practiceEndsAt;

test('a meeting that is seated with practice scores its first ball when the minutes are over', () => {
  const position = { kind: 'BOWLED', bowler: 1, name: 'Ana', average: 0, handicap: 0, blind: 0 };
  const side = { team: 1, name: 'Owls', lane: 0, lineUp: [position], won: 0, games: [null] };
  const card = { version: 1, name: 'Tuesday', games: 1, terms: { legalLineUp: 1 }, sides: [side] };
  const [seated] = decideTogether(
    ['1', '2'].map((id) => ({ id, state: initial(id), version: 0, at: 0 })),
    {
      ...{ type: 'seatMeeting', party: 'party:1', league: 'l', week: 1, lanes: ['1', '2'], gameNumber: 1 },
      ...{ card, slots: [[{ ...position, sheet: 'a' }]], practiceMinutes: 2 },
    },
    { at: 5000 },
  );
  const lane = evolve(initial('1'), seated, { version: 1, at: 5000 });
  const typeAt = (at, given) => {
    const decision = decide(lane, check({ alley: '1', ...given }), { at, version: 1, newId: () => 'id' });
    return decision instanceof Refusal ? decision.code : decision?.type;
  };
  for (const type of ['pinfall', 'roll'])
    expect([124_999, 125_000].map((at) => typeAt(at, { type, name: 'Ana', pins: 7 }))).toEqual([
      'CallDiscarded',
      'BallRolled',
    ]);
  expect([124_999, 125_000].map((at) => typeAt(at, { type: 'endPractice' }))).toEqual([
    'PracticeEnded',
    undefined,
  ]);
});

test('no ball of practice scores, however it comes, and nor does its repeat once practice is over', async () => {
  const [first, second] = await practising();
  const told = async (type, given) => mutate(server, type, { pins: 7, ...given }, 'accepted practice');
  const posted = async (path, body) => {
    const { headers } = await server.rest('POST', path, { pins: 7, ...body });
    return { accepted: !headers['placar-discarded'], practice: headers['placar-practice'] === 'true' };
  };
  const balls = async () => [
    await told('pinfall', { alley: first, requestId: 'a' }),
    await told('pinfall', { alley: second, requestId: 'a' }),
    await told('roll', { alley: second, name: 'Bia', requestId: 'b' }),
    await posted(`/lanes/${first}/pinfall`, { requestId: 'c' }),
    await posted(`/game/${first}/score`, { name: 'Ana', requestId: 'd' }),
  ];
  const discarded = { accepted: false, practice: true };
  expect(await told('pinfall', { alley: first })).toEqual(discarded);
  expect(await balls()).toEqual(Array(5).fill(discarded));
  await mutate(server, 'endPractice', { alley: first });
  expect(await balls()).toEqual(Array(5).fill(discarded));
  expect(await boardOn(server, first, 'lastBall { mark }')).toEqual({ lastBall: null });
  expect(await told('pinfall', { alley: first })).toEqual({ accepted: true, practice: false });
});

test('practice goes with a pair that is moved', async () => {
  const [first] = await practising();
  const [endsAt, to, toSecond] = [await endOn(first), freshId(), freshId()];
  expect(Date.parse(endsAt) - Date.now()).toBeGreaterThan(9 * 60_000);
  await mutate(server, 'transferLane', { alley: first, to, toSecond });
  expect([await endOn(toSecond), await pinfall(server, toSecond, 7)]).toEqual([endsAt, null]);
});

test('practice can be started again until the first ball, and once that is undone', async () => {
  const [alley] = await practising();
  const start = { alley, minutes: 5 };
  await mutate(server, 'endPractice', { alley });
  await mutate(server, 'endPractice', { alley, requestId: 'late' });
  expect([await endOn(alley), await pinfall(server, alley, 7)]).toEqual([null, 'Ana']);
  expect(await refused(server, 'startPractice', start)).toBe('IN_USE meeting-begun');
  await mutate(server, 'undoRoll', { alley, name: 'Ana' });
  await mutate(server, 'startPractice', start);
  await mutate(server, 'endPractice', { alley, requestId: 'late' });
  expect(await pinfall(server, alley, 7)).toBeNull();

  for (const minutes of [0, 61])
    expect(await refused(server, 'startPractice', { alley, minutes })).toMatch(/^BAD_USER_INPUT/);
  await mutate(server, 'nextGame', { alley });
  expect(await refused(server, 'startPractice', start)).toBe('IN_USE meeting-begun');
  const open = freshId();
  await openLane(server, open, { name: 'Zed' });
  expect(await refused(server, 'startPractice', { ...start, alley: open })).toBe('BAD_USER_INPUT open-play');
});
