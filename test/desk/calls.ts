import { mutate } from '../league/calls.ts';
import { ask } from '../people/calls.ts';

export const named = (...names) => names.map((name) => ({ name }));

export const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();

export const addWaiting = async (client, name, more = {}) =>
  (await mutate(client, 'addWaiting', { name, bowlers: 2, ...more }, 'id')).id;

export const reserve = async (client, lanes, from, more = {}) =>
  (await mutate(client, 'reserve', { name: 'Silva', lanes, from, minutes: 60, ...more }, 'id')).id;

export const statusOf = async (client, alley, fields) =>
  (await ask(client, `desk { lanes { alley ${fields} } }`)).lanes.find((each) => each.alley === alley);

/** What the feed has said of one visit. */
export const resultsOf = async (client, visit) =>
  (await ask(client, 'results(first: 200) { type data }')).filter(({ data }) => data.visit === visit);
