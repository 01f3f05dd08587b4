import { mutationsOf, type Answer } from '#api/graphql/mutations.ts';
import { identifier } from '#contract/fields.ts';
import type { Outcome } from '#contract/kind.ts';
import { arenaKind } from '../kind.ts';
import { commands } from '../rules/commands.ts';
import type * as rules from '../rules/index.ts';
import { subjectOf } from '../rules/subjects.ts';
import { AttackResult, HealResult } from './results.ts';
import { Arena, Character, Thing } from './views.ts';

export const arenaId = {
  defaultValue: 'main',
  description: 'The arena: 1 to 64 ASCII letters, digits, - or _. Case counts.',
};

export const place = { arena: identifier.prefault(arenaId.defaultValue).describe(arenaId.description) };

type ArenaOutcome = Outcome<rules.Arena, rules.Event>;

/** Finds what a command acted on. `named` is how the call named it, for a command that changed nothing. */
function finder<T>(find: (arena: Arena, idOrKey: string) => T | null) {
  return (outcome: ArenaOutcome, named = ''): Promise<T> => {
    // By the time of a repeat the key may belong to a newcomer, so the event's id comes first.
    const idOrKey = (outcome.event && subjectOf(outcome.event)) ?? named;
    return outcome.pick((from) => find(new Arena(from), idOrKey));
  };
}

const targetOf = finder((arena, idOrKey) => arena.target(idOrKey));
export const characterOf = finder((arena, idOrKey) => arena.character(idOrKey));

const theArena: Answer<ArenaOutcome> = { gives: Arena, run: async (send) => new Arena(await send()) };

const theCharacter: Answer<ArenaOutcome, { readonly arena: string; readonly character?: string }> = {
  gives: Character,
  run: async (send, { character }) => characterOf(await send(), character),
};

export const mutations = mutationsOf(commands, {
  place,
  send: (caller, call) => caller.execute(arenaKind, call.arena, call, call.requestId),
  usual: ({ input }) => ('character' in input ? theCharacter : theArena),
  own: {
    createCharacter: theCharacter,
    leaveArena: theArena,
    createThing: { gives: Thing, run: async (send) => targetOf(await send()) },
    attack: {
      gives: AttackResult,
      async run(send, { target }): Promise<AttackResult> {
        const outcome = await send();
        const damage = outcome.event?.type === 'Attacked' ? outcome.event.damage : 0;
        return { damage, target: await targetOf(outcome, target), arena: new Arena(outcome) };
      },
    },
    heal: {
      gives: HealResult,
      async run(send, { target, healer }): Promise<HealResult> {
        const outcome = await send();
        const healed = outcome.event?.type === 'Healed' ? outcome.event.healed : 0;
        return { healed, target: await characterOf(outcome, target ?? healer), arena: new Arena(outcome) };
      },
    },
  },
});
