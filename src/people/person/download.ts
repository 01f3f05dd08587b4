import { needs } from '#api/access/needs.ts';
import type { Caller, HistoryPage } from '#api/caller.ts';
import { parameter, reply } from '#api/rest/openapi.ts';
import { attachment } from '#api/rest/download.ts';
import type { Endpoint, Reply, RestRequest } from '#api/rest/endpoint.ts';
import { idsOf, knownPerson, type Found } from './find.ts';

async function* gamesOf(caller: Caller, person: Found, page: HistoryPage): AsyncGenerator<string> {
  let [after, comma]: [string | undefined, string] = [undefined, ''];
  do {
    const read = () => page(caller, idsOf(person), after);
    const { games, next } = await caller.scan(read, { begun: true });
    for (const game of games) {
      yield `${comma}\n${JSON.stringify(game)}`;
      comma = ',';
    }
    after = next;
  } while (after !== undefined);
}

/** All that is kept of a person, as one JSON object with a list for each game. */
async function download({ caller, param }: RestRequest): Promise<Reply> {
  const person = await knownPerson(caller, param('id'));
  // A download is turned away before it begins, while a refusal can still have its status.
  await caller.scan(() => Promise.resolve());

  async function* chunks() {
    const { id, name, note = null, createdAt, formerNames, formerIds } = person;
    const about = { id, name, note, createdAt: new Date(createdAt), formerNames, formerIds };
    yield `{"person":${JSON.stringify(about)}`;
    for (const [game, { page, lists }] of caller.node.histories)
      for (const [list, pageOf] of Object.entries({ ...(page && { [game]: page }), ...lists })) {
        yield `,\n${JSON.stringify(list)}:[`;
        yield* gamesOf(caller, person, pageOf);
        yield ']';
      }
    yield '}\n';
  }
  return { headers: attachment('placar-data.json', 'application/json'), chunks: chunks() };
}

export const personData: Endpoint = {
  route: 'GET /people/:id/data',
  needs: (permit, { param }) =>
    (permit.isCaller(param('id').toLowerCase()) ? needs.secret : needs.staff)(permit),
  api: {
    operationId: 'personData',
    summary: 'All that is kept of a person. Where there is a key, it is for them and for staff.',
    parameters: [parameter('path', 'id', 'The person.')],
    responses: {
      200: reply('The person, and a list of their games for each game.', {
        type: 'object',
        required: ['person'],
      }),
    },
    refuses: [404],
  },
  answer: download,
};
