import { setTimeout as sleep } from 'node:timers/promises';
import { sight, stateOperation } from '../views.js';

/** A killed node's unfinished transaction lasts 60 s if nobody ends it, so patience stays below that. */
const givesUpAfterMs = 40_000;
const retried = ['LOST', 'UNAVAILABLE'];

/** One client. It sends each attempt by any transport, and records all that it is told. */
export class Player {
  #requests = 0;
  #line;

  /**
   * `turn` resolves when the next command is due, with false once play is over. `isLate` says that it has long been.
   * With a `home`, each command is first tried on that line.
   */
  constructor(name, random, { lines, home, history, turn, isLate }) {
    Object.assign(this, { name, random, lines, home, history, turn, isLate });
  }

  newRequestId() {
    return `${this.name}-${++this.#requests}`;
  }

  /**
   * Repeats a call until it is answered. `call.graphql.read` and `call.rest.read` say whether a reply tells
   * of a change, and give any state that it shows. Resolves with that reading, or with nothing if refused.
   */
  async command(game, id, command, call, requestId = this.newRequestId()) {
    const record = {
      stream: `${game}:${id}`,
      requestId: call.storedAs?.(requestId) ?? requestId,
      command,
      attempts: [],
    };
    this.history.commands.push(record);
    this.#line = this.home ?? this.#line;
    const transports = call.rest?.only ? ['rest'] : ['socket', 'http', ...(call.rest ? ['rest'] : [])];
    const variables = { ...command, ...call.graphql?.variables, type: undefined, requestId };
    const attempt = async () => {
      const transport = this.random.pick(transports);
      const { data, ...outcome } = await this.#timed(
        (line) =>
          transport === 'rest'
            ? line.rest(call.rest, requestId)
            : line[transport](call.graphql.query, variables),
        { stays: true },
      );
      const reading = data && (transport === 'rest' ? call.rest.read(data) : call.graphql.read(data.result));
      const name = transport === 'rest' ? call.rest.path : /result: (\w+)/.exec(call.graphql.query)?.[1];
      record.attempts.push({ ...outcome, transport, call: name, changed: reading?.changed });
      if (reading?.state) this.history.replies.push(sight(game, id, reading.state));
      return { code: outcome.code, reading };
    };
    // An impatient client sends a call twice at once.
    const copies = this.random.chance(0.005) ? 2 : 1;
    const [{ reading }] = await Promise.all(Array.from({ length: copies }, () => this.#persist(attempt)));
    return reading;
  }

  /** Repeats a call with a token until it is answered, now and then on two nodes at once. Gives its `result`, unless refused. */
  async insist(about, query, variables, token) {
    const record = { ...about, variables, attempts: [] };
    this.history.commands.push(record);
    const attempt = async () => {
      const { data, ...outcome } = await this.#timed((line) => line.http(query, variables, token));
      record.attempts.push({ ...outcome, call: about.call, result: data?.result });
      return { code: outcome.code, result: data?.result };
    };
    const copies = this.random.chance(0.2) ? 2 : 1;
    const answers = await Promise.all(Array.from({ length: copies }, () => this.#persist(attempt)));
    return answers.find(({ result }) => result)?.result;
  }

  /** Queries a stream's state, until some node answers. */
  async read(game, id, moreFields) {
    const { data } = await this.#persist(async () => {
      const transport = this.random.pick(['socket', 'http']);
      const query = stateOperation('query', game, moreFields);
      const { data, ...outcome } = await this.#timed((line) => line[transport](query, { id }));
      this.history.reads.push({
        stream: `${game}:${id}`,
        ...outcome,
        ...(data && sight(game, id, data.state)),
      });
      return { code: outcome.code, data };
    });
    return data?.state;
  }

  /** Any query, until some node answers. It is not checked. */
  async ask(query) {
    return (await this.#persist(() => this.#timed((line) => line.http(query)))).data;
  }

  /** Commands stay with a node, as on a kept connection, until it fails or chance moves them. Reads go anywhere. */
  async #timed(send, { stays = false } = {}) {
    const line = stays && this.#line ? this.#line : this.random.pick(this.lines);
    const start = performance.now();
    const reply = await send(line);
    if (stays) this.#line = retried.includes(reply.code) || this.random.chance(0.03) ? undefined : line;
    return { ...reply, node: line.node.name, start, end: performance.now() };
  }

  async #persist(attempt) {
    const deadline = performance.now() + givesUpAfterMs;
    for (let pause = 5; ; pause = Math.min(pause * 2, 200)) {
      const result = await attempt();
      if (!retried.includes(result.code) || performance.now() > deadline) return result;
      await sleep(pause);
    }
  }
}
