const seating =
  'seating { status min max seat sitters { seat name bot left connected rematch } places next awaited unlisted hasBot }';

/** The GraphQL of one game. Each result is under the name `it`. */
export function operationsOf(game: string) {
  const change = (field: string, declared = '', given = '') =>
    `mutation ($id: ID!, $requestId: ID${declared}) { it: ${field}(id: $id, requestId: $requestId${given}) { id version } }`;
  const read = (kind: string, fields: string) => `${kind} ($id: ID!) { it: ${game}(id: $id) { ${fields} } }`;
  return {
    followTable: read('subscription', `id version view: asJson ${seating}`),
    followGame: read('subscription', 'id version view: asJson'),
    seating: read('query', seating),
    person: '{ it: server { person { name } } }',
    version: read('query', 'id version'),
    list: `subscription ($status: TableStatus) { it: ${game}List(status: $status) { nodes { id view: asJson ${seating} } } }`,
    join: `mutation ($id: ID, $name: String, $unlisted: Boolean, $requestId: ID) { it: ${game}Join(id: $id, name: $name, unlisted: $unlisted, requestId: $requestId) { id token } }`,
    leave: change(`${game}Leave`),
    addBot: change(`${game}AddBot`),
    removeBot: change(`${game}Leave`, ', $seat: String!', ', seat: $seat'),
    rematch: change(`${game}Rematch`),
    move: change(
      `sendTo${game.charAt(0).toUpperCase()}${game.slice(1)}`,
      ', $command: String!, $fields: JSON, $ifVersion: Int',
      ', command: $command, fields: $fields, ifVersion: $ifVersion',
    ),
  };
}

export type Operations = ReturnType<typeof operationsOf>;
