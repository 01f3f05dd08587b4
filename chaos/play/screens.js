import { setTimeout as sleep } from 'node:timers/promises';
import { sight, stateOperation, views } from '../views.js';
import { openSocket } from './transports.js';

const eventsOperation = `subscription ($game: Game!, $id: ID!, $after: Int!) {
  events(game: $game, id: $id, after: $after) { version type data } }`;
const lanesOperation = `subscription { lanes { lanes { alley version scoreboard { ${views.bowling.fields} } } } }`;

const characters = 'characters { id health position { x y } }';
const changesOperation = `subscription ($id: ID!, $resume: String) {
  arenaChanges(id: $id, resume: $resume) { version cursor whole { ${characters} } ${characters} removed } }`;

/** Screens on sockets of their own, which subscribe again when they lose their node. */
export class Screens {
  #sockets = new Set();

  constructor(history) {
    this.history = history;
  }

  state(node, game, id) {
    const screen = this.#record(node, 'state', `${game}:${id}`);
    const operation = () => ({ query: stateOperation('subscription', game), variables: { id } });
    void this.#follow(node, screen, operation, ({ state }) => {
      screen.seen.push(sight(game, id, state));
      return state?.status === 'FINISHED';
    });
  }

  events(node, game, id) {
    const screen = this.#record(node, 'events', `${game}:${id}`);
    const operation = () => ({
      query: eventsOperation,
      variables: { game: game.toUpperCase(), id, after: screen.seen.at(-1)?.version ?? 0 },
    });
    void this.#follow(node, screen, operation, ({ events }) => {
      screen.seen.push(events);
      return Boolean(events.data.result);
    });
  }

  results(node) {
    const screen = { node: node.name, seen: [], errors: [] };
    this.history.feeds.push(screen);
    const operation = () => ({
      query: `subscription { results(after: ${screen.seen.length}) { number type data } }`,
    });
    void this.#follow(node, screen, operation, ({ results }) => void screen.seen.push(results));
  }

  /** An arena as its changes add up, resumed after each loss. */
  changes(node, id) {
    const screen = this.#record(node, 'state', `rpg:${id}`);
    const variables = { id };
    const shown = new Map();
    void this.#follow(
      node,
      screen,
      () => ({ query: changesOperation, variables }),
      ({ arenaChanges: change }) => {
        if (change.whole) shown.clear();
        for (const each of (change.whole ?? change).characters) shown.set(each.id, each);
        for (const gone of change.removed) shown.delete(gone);
        variables.resume = change.cursor;
        screen.seen.push(sight('rpg', id, { version: change.version, characters: [...shown.values()] }));
      },
    );
  }

  /** The front desk. A lane that was cleared while it was away is absent from its next first message. */
  lanes(node, alleys) {
    const screens = new Map(alleys.map((alley) => [alley, this.#record(node, 'state', `bowling:${alley}`)]));
    void this.#follow(
      node,
      screens.get(alleys[0]),
      () => ({ query: lanesOperation }),
      ({ lanes: { lanes } }, first) => {
        for (const { alley, version, scoreboard } of lanes) {
          screens.get(alley)?.seen.push({ ...sight('bowling', alley, scoreboard), version });
        }
        for (const alley of first ? alleys : []) {
          if (!lanes.some((lane) => lane.alley === alley))
            screens.get(alley).seen.push(sight('bowling', alley, null));
        }
      },
    );
  }

  close() {
    for (const socket of this.#sockets) socket.dispose().catch(() => {});
    this.#sockets.clear();
  }

  #record(node, kind, stream) {
    const screen = { node: node.name, kind, stream, seen: [], errors: [] };
    this.history.screens.push(screen);
    return screen;
  }

  /** `show` says when there can be no more to see. */
  async #follow(node, screen, operation, show) {
    const socket = openSocket(node);
    this.#sockets.add(socket);
    while (this.#sockets.has(socket)) {
      let first = true;
      try {
        for await (const { data, errors } of socket.iterate(operation())) {
          if (errors) throw errors;
          if (show(data, first)) return void this.#sockets.delete(socket);
          first = false;
        }
      } catch (errors) {
        // A subscription may be turned away while the database is, but one that has begun stays open.
        const code = Array.isArray(errors) && (errors[0].extensions?.code ?? errors[0].message);
        if (code && (code !== 'UNAVAILABLE' || !first)) screen.errors.push(code);
      }
      await sleep(250);
    }
  }
}
