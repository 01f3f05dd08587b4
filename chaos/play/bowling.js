import { views } from '../views.js';

const roll = {
  query: `mutation ($alley: ID!, $name: String!, $pins: Int, $requestId: ID) {
    result: roll(alley: $alley, name: $name, pins: $pins, requestId: $requestId) {
      accepted scoreboard { ${views.bowling.fields} } } }`,
  read: ({ accepted, scoreboard }) => ({ changed: accepted, state: scoreboard }),
};

const clear = {
  query: `mutation ($alley: ID!, $requestId: ID) {
    result: clearLane(alley: $alley, requestId: $requestId) { cleared } }`,
  read: ({ cleared }) => ({ changed: cleared }),
};

/** Bowls on one lane, now and then for more pins than stand, and clears it after the last ball. */
export async function playBowling(player, alley) {
  const { random, name } = player;
  while (await player.turn()) {
    const pins = random.chance(0.1) ? random.between(6, 10) : random.between(0, 5);
    const rest = {
      path: `/game/${alley}/score`,
      body: { name, pins },
      read: ({ headers, body }) => ({ changed: !headers['placar-discarded'], state: body }),
    };
    const reading = await player.command(
      'bowling',
      alley,
      { type: 'roll', alley, name, pins },
      { graphql: roll, rest },
    );
    if (reading?.changed === false) {
      await player.command(
        'bowling',
        alley,
        { type: 'clearLane' },
        {
          graphql: { ...clear, variables: { alley } },
          rest: { method: 'DELETE', path: `/game/${alley}`, read: () => ({ changed: true }) },
        },
      );
    }
    if (random.chance(0.1)) await player.read('bowling', alley);
  }
}
