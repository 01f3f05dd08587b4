import { Refusal, type Operation } from '#client/index.ts';
import { mutate, ownRefusal } from '#web/browser/placar.ts';
import { w } from './words.ts';

// A game's mutations are in no schema until it is loaded, so codegen cannot write them.

/** The reader is the game's developer, so a refusal is shown just as their client would get it. */
async function ask<Answer>(variables: string, field: string, given: object): Promise<Answer> {
  const operation: Operation<{ answer: Answer }, object> =
    `mutation Inspector(${variables}, $requestId: ID) { answer: ${field} }`;
  try {
    return (await mutate(operation, given)).answer;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const details = Object.keys(error.details).length > 0 ? ` ${JSON.stringify(error.details)}` : '';
    throw ownRefusal(`${w.refused} (${error.code}): ${error.message}${details}`);
  }
}

interface Changed {
  readonly version: number;
}

export const sendCommand = (game: string, id: string, command: string, fields: object) =>
  ask<Changed>(
    '$id: ID!, $command: String!, $fields: JSON',
    `sendTo${game.charAt(0).toUpperCase()}${game.slice(1)}(id: $id, command: $command, fields: $fields, requestId: $requestId) { version }`,
    { id, command, fields },
  );

/** With no id, it opens an unlisted table, so that no quick match leads a player there. */
export const seatPlayer = (game: string, id: string | undefined, name: string) =>
  ask<{ id: string }>(
    '$id: ID, $name: String, $unlisted: Boolean',
    `${game}Join(id: $id, name: $name, unlisted: $unlisted, requestId: $requestId) { id }`,
    { id, name, unlisted: id === undefined },
  );

export const addBot = (game: string, id: string) =>
  ask<Changed>('$id: ID!', `${game}AddBot(id: $id, requestId: $requestId) { version }`, { id });

export const removeSitter = (game: string, id: string, seat: string) =>
  ask<Changed>(
    '$id: ID!, $seat: String',
    `${game}Leave(id: $id, seat: $seat, requestId: $requestId) { version }`,
    { id, seat },
  );
