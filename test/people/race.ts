import { pathToFileURL } from 'node:url';
import { defineGame, playerName, seat, z } from '../../src/library/index.ts';
import { ask, change } from './calls.ts';
import { until } from '../support/until.ts';

const places = z.array(z.array(z.string()));
const cheer = z.object({ by: playerName, remark: z.string().max(60) });

/** A game at a table in which anyone says how it ended. Its rules copy its sitters' names in every way that they can. */
export const raceCalled = (name, more = {}) =>
  defineGame({
    name,
    state: z.object({ names: z.array(z.string()), cheers: z.array(cheer), places: places.nullable() }),
    initial: { names: [], cheers: [], places: null },
    commands: { cheer: z.object({ seat, remark: z.string().max(60) }), end: z.object({ seat, places }) },
    events: { Cheered: cheer, Ended: z.object({ places }) },
    decide: {
      cheer: (_state, { seat: own, remark }, { sitters }) => ({
        type: 'Cheered',
        by: sitters.find((each) => each.seat === own).name,
        remark,
      }),
      end: (_state, given) => ({ type: 'Ended', places: given.places }),
    },
    evolve: {
      Cheered: (state, cheered) => ({ ...state, cheers: [...state.cheers, cheered] }),
      Ended: (state, ended) => ({ ...state, places: ended.places }),
    },
    table: {
      min: 2,
      max: 5,
      join: 'anyone',
      sat: (state, sitter) => ({ ...state, names: [...state.names, sitter.name] }),
    },
    bot: () => null,
    outcome: (state) => state.places && { places: state.places },
    results: (_state, { type, by }) => (type === 'Cheered' ? { type, data: { by } } : null),
    rated: true,
    pages: pathToFileURL(`${__dirname}/`),
    ...more,
  });

/** Seats each in turn at a new table: a member, or a guest by name. A listed table is the oldest open one. */
export async function sitDown(server, players, { game = 'race', unlisted = false } = {}) {
  const seats = [];
  let id;
  for (const player of players) {
    const isGuest = typeof player === 'string';
    const where = id ? `id: "${id}"` : `unlisted: ${unlisted}`;
    const taken = await change(
      isGuest ? server.as(undefined) : player,
      `${game}Join(${where} ${isGuest ? `name: "${player}"` : ''}) { id token }`,
    );
    id = taken.id;
    seats.push(server.as(taken.token));
  }
  const give = (from, move, fields = '') =>
    change(seats[from], `${game}${move}(id: "${id}" ${fields}) { id }`);
  return {
    id,
    give,
    cheer: (from, remark = 'Go') => give(from, 'Cheer', `remark: "${remark}"`),
    /** Takes places as "P2 P1=P3". */
    end: (order, from = 0) =>
      give(from, 'End', `places: ${JSON.stringify(order.split(' ').map((tied) => tied.split('=')))}`),
  };
}

export const tablesOf = async (client, { id }, fields) =>
  (await ask(client, `person(id: "${id}") { tables { nodes { ${fields} } } }`)).tables.nodes;

/** Plays a table that members finish in this order, and gives its code once it has been rated. */
export async function ratedTable(server, members, more = {}) {
  const table = await sitDown(server, members, more);
  await table.end(members.map((_, index) => `P${index + 1}`).join(' '));
  await until(async () => (await tablesOf(members[0], members[0], 'ratingChange { after }'))[0].ratingChange);
  return table.id;
}
