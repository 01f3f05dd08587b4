import { randomUUID } from 'node:crypto';
import { withDatabase } from '../support/database.ts';
import { until } from '../support/until.ts';

export const key = 'the-key';

const literal = (value) => JSON.stringify(value).replace(/"(\w+)":/g, '$1:');

/** Runs one field of a mutation, and gives its value. */
export const change = async (client, field) => Object.values(await client.call(`mutation { ${field} }`))[0];

export const ask = async (client, field) => Object.values(await client.call(`{ ${field} }`))[0];

export const idsIn = async (client, list) =>
  (await ask(client, `${list} { nodes { id } }`)).nodes.map(({ id }) => id);

/** The code and reason with which a mutation is refused. */
export async function refusalOf(client, field, kind = 'mutation') {
  const { code, details } = await client.refusal(`${kind} { ${field} }`);
  return [code, details?.reason].filter(Boolean).join(' ');
}

export const createPerson = async (client, name, note = null) =>
  (await change(client, `createPerson(name: ${literal(name)}, note: ${literal(note)}) { id }`)).id;

export const grantPerson = (client, id) => change(client, `grantPerson(person: "${id}") { id token }`);

export const grantRole = (client, role, more = '') =>
  change(client, `grantRole(role: ${role} ${more}) { id token }`);

export const grantGame = (client, game, id, more = '') =>
  change(client, `grant(game: ${game}, id: "${id}" ${more}) { id token }`);

export const openLane = (client, alley, ...players) =>
  change(client, `openLane(alley: "${alley}", players: ${literal(players)}) { id players { id name } }`);

export const createMatch = async (client, black, white = {}, more = '') =>
  (await change(client, `createMatch(black: ${literal(black)}, white: ${literal(white)} ${more}) { id }`)).id;

/** A whole game in which every ball takes `pins`, from 0 to 4. Each ball has a request id. */
export async function bowl(client, alley, name, pins) {
  const socket = client.socket();
  const roll = `mutation ($alley: ID!, $name: String!, $pins: Int!, $id: ID!) {
    roll(alley: $alley, name: $name, pins: $pins, requestId: $id) { accepted }
  }`;
  const balls = Array.from({ length: 20 }, () =>
    client.follow(roll, { alley, name, pins, id: randomUUID() }, socket),
  );
  await Promise.all(balls.map((ball) => ball.next()));
}

/** Asks for an erasure, and gives it once it has ended. */
export async function erased(client, field) {
  const { id } = await change(client, `${field} { id }`);
  return ended(client, id);
}

/** The argument `also`, which ticks those of a preview's mentions that have one of these texts. */
export async function ticking(client, target, ...texts) {
  const { mentions } = await ask(client, `erasurePreview(${target}) { mentions { id text } }`);
  return `also: ${literal(mentions.filter(({ text }) => texts.includes(text)).map(({ id }) => id))}`;
}

export const ended = (client, id) =>
  until(async () => {
    const erasure = await ask(client, `erasure(id: "${id}") { finished unreadable }`);
    return (erasure.finished || erasure.unreadable.length > 0) && erasure;
  });

/** The collections that have the pattern in any document. */
export const collectionsWith = (url, pattern) =>
  withDatabase(url, async (db) => {
    const names = (await db.listCollections().toArray()).map(({ name }) => name);
    const texts = await Promise.all(
      names.map(async (name) => JSON.stringify(await db.collection(name).find().toArray())),
    );
    return names.filter((_, index) => pattern.test(texts[index])).sort();
  });
