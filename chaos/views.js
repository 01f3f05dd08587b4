const ballsOf = (frames, balls) => frames.map((frame) => balls(frame).join()).join('|');
const matchText = (moves, finished, offer) =>
  `${moves.map(({ from, to }) => from + to).join()} ${finished ? 'finished' : 'playing'} ${offer}`;
const arenaText = (characters) =>
  characters.map(({ id, health, position: { x, y } }) => `${id}=${health}@${x},${y}`).join(' ');

/**
 * For each game: the fields that clients ask for, and one text for a state, whether it comes in a reply or
 * from the rules. `listed` is the state's row in `collection`, if it should have one.
 */
export const views = {
  bowling: {
    root: 'scoreboard',
    argument: 'alley',
    fields: 'version players { name frames { balls } }',
    ofReply: (board) =>
      board?.players.map(({ name, frames }) => name + ballsOf(frames, ({ balls }) => balls)).join(' ') ?? '',
    ofState: ({ party }) =>
      party?.bowlers
        .map(({ name, sheet }) => name + ballsOf(sheet, (frame) => frame.map(({ pins }) => pins)))
        .join(' ') ?? '',
    collection: 'lanes',
    listed: ({ party }) => party && { party: party.id },
  },
  checkers: {
    root: 'match',
    argument: 'id',
    fields: 'version status drawOfferedBy moves { from to }',
    ofReply: (match) =>
      match ? matchText(match.moves, match.status === 'FINISHED', match.drawOfferedBy) : '',
    ofState: ({ match }) => (match ? matchText(match.moves, match.end, match.drawOfferedBy) : ''),
    collection: 'matches',
    listed: ({ match }) => match && { status: match.end ? 'FINISHED' : 'PLAYING', current: match.current },
  },
  rpg: {
    root: 'arena',
    argument: 'id',
    fields: 'version characters { id health position { x y } }',
    ofReply: ({ characters }) => arenaText(characters),
    ofState: ({ entities }) => arenaText(entities),
    collection: 'arenas',
    listed: ({ entities, rules }) => (entities.length > 0 || rules ? {} : null),
  },
};

/** What a client saw of a stream. REST and an empty lane give no version. */
export function sight(game, id, reply) {
  return { stream: `${game}:${id}`, version: reply?.version, view: views[game].ofReply(reply) };
}

/** The query or subscription for a stream's state. */
export function stateOperation(kind, game, moreFields = '') {
  const { root, argument, fields } = views[game];
  return `${kind} ($id: ID!) { state: ${root}(${argument}: $id) { ${fields} ${moreFields} } }`;
}
