import { documentsIn } from '../support/journal.ts';
import { until } from '../support/until.ts';

/** Makes one result in one call. */
export const kill = (client, arena, killer, victim) =>
  client.call(`mutation {
    a: createCharacter(arena: "${arena}", key: "${killer}", name: "${killer}") { id }
    b: createCharacter(arena: "${arena}", key: "${victim}", name: "${victim}") { id }
    attack(arena: "${arena}", attacker: "${killer}", target: "${victim}", damage: 1000) { damage }
  }`);

/** Waits until the feed has every result that is owed, so that the journal stands still. */
export const announced = (url) =>
  until(async () => (await documentsIn(url, 'tasks')).every(({ type }) => type !== 'results.announce'));
