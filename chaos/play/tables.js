import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const seen = 'id version word seating { seat status }';
const operations = {
  join: 'mutation ($id: ID, $name: String, $requestId: ID) { result: chairsJoin(id: $id, name: $name, requestId: $requestId) { id seat token } }',
  hide: `mutation ($id: ID!, $word: String!, $requestId: ID) { result: chairsHide(id: $id, word: $word, requestId: $requestId) { ${seen} } }`,
  leave: `mutation ($id: ID!, $requestId: ID) { result: chairsLeave(id: $id, requestId: $requestId) { ${seen} } }`,
  rematch: `mutation ($id: ID!, $requestId: ID) { result: chairsRematch(id: $id, requestId: $requestId) { ${seen} } }`,
  read: `query ($id: ID!) { result: chairs(id: $id) { ${seen} } }`,
};

/**
 * Sits down again and again, by a quick match or at the table that someone else has just joined, and leaves after a few
 * moves. Each visit has a name of its own, which is also in its words. A leaver then tries their token once more.
 */
export async function playTables(player, lately) {
  const { random } = player;
  for (let visits = 1; await player.turn(); visits++) {
    const name = `${player.name}-${visits}`;
    const send = (call, variables, token) =>
      player.insist({ call, name }, operations[call], { ...variables, requestId: randomUUID() }, token);
    const taken = await send('join', { name, id: random.chance(0.4) ? lately.id : undefined });
    if (!taken) continue;
    const { token } = taken;
    let { id } = Object.assign(lately, { id: taken.id });
    for (let moves = random.between(0, 3); moves > 0; moves--) {
      await sleep(random.between(0, 400));
      const table = await send('hide', { id, word: `${name} ${moves}` }, token);
      if (table?.seating.status === 'OVER' || !table) id = (await send('rematch', { id }, token))?.id ?? id;
    }
    await send('leave', { id }, token);
    await sleep(random.between(0, 400));
    await send('read', { id }, token);
  }
}
