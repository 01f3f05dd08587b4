export const roll = `mutation ($alley: ID!, $name: String! = "Ana", $pins: Int = 1, $requestId: ID) {
  roll(alley: $alley, name: $name, pins: $pins, requestId: $requestId) { scoreboard { version } } }`;
const board = '($alley: ID!) { scoreboard(alley: $alley) { version players { total } } }';
export const readBoard = `query ${board}`;
export const followBoard = `subscription ${board}`;
export const followEvents = `subscription ($game: Game!, $id: ID!) { events(game: $game, id: $id) { version type } }`;
export const createCharacter = `mutation ($arena: ID!, $key: String, $requestId: ID) {
  createCharacter(arena: $arena, key: $key, name: "Bo", requestId: $requestId) { id } }`;
export const readArena = 'query ($arena: ID!) { arena(id: $arena) { version } }';

export const atVersion = (version) => (data) => data.scoreboard?.version === version;

/** Repeats a call while it is UNAVAILABLE, as a client should. */
export async function persist(call) {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (error.code !== 'UNAVAILABLE') throw error;
    }
  }
}
