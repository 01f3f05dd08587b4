import { isDeepStrictEqual } from 'node:util';
import type { Moment, Rules, Stamp } from '#contract/kind.ts';
import { Refusal, staleVersion } from '#contract/refusal.ts';
import { sameData } from '#contract/same-data.ts';
import { decideAtTable, decideWithAnother } from '../table/decide.ts';
import { isForfeit, isTableEvent } from '../table/events.ts';
import { evolveTable, tellRules } from '../table/evolve.ts';
import { checkAtTable, tableCommands } from '../table/commands.ts';
import { faultIn, type Checked } from './check.ts';
import { readEvent } from './events.ts';
import { marksOf } from './marks.ts';
import { placesOf } from './outcome.ts';
import { freeze, plainCopy } from './plain-data.ts';
import { randomFrom } from './random.ts';
import { hasSeat, Referee, tooLarge, type Decision } from './referee.ts';
import { accepted, type Command, type Event, type State } from './state.ts';
import { dueOf } from './timers.ts';
import { checkViews, fitting, noSeat } from './views.ts';

/** Records how a game stands under the rules as they are now, with its outcome. */
export const acceptCommand: Command = { type: 'accept changes' };

/** The developer's state after an event, just as their function gives it. */
function ownAfter(game: Checked, state: State, event: Event, at: number): unknown {
  const own = freeze(state.own);
  if (event.type === accepted) return own;
  if (isTableEvent(game, event)) return tellRules(game, state, event, at);
  const { type, fields } = readEvent(game, event);
  return game.evolve[type]?.(own, fields, { at });
}

/** A definition as the engine takes it. What its functions give is checked before anything is stored. */
export function rulesOf(game: Checked, chance?: () => number): Rules<State, Command, Event> {
  const referee = new Referee(game, randomFrom(chance));
  /** The engine applies an event right after it is decided, and need not work its state out once more. */
  let last: { readonly before: State; readonly event: Event; readonly own: unknown } | undefined;

  // A state must not show whether it has been through a snapshot.
  const stored = (given: unknown, state: State, { type }: Event) =>
    plainCopy(given, `The state from evolve.${type}`, state.own);

  function evolve(state: State, event: Event, { at }: Pick<Stamp, 'at'>): State {
    const own =
      last?.event === event && last.before === state
        ? last.own
        : stored(ownAfter(game, state, event, at), state, event);
    const recorded = event.$?.places;
    const places = recorded === undefined ? state.places : (recorded ?? undefined);
    return game.table ? evolveTable(game, { own, places, table: state.table }, event, at) : { own, places };
  }

  /** The event as it will be stored, once the game has shown that it can go on from it. */
  function vetted(state: State, decision: Decision, { at, version }: Moment): Event | Refusal | null {
    if (decision === null || decision instanceof Refusal) return decision;
    const { type, $: given } = decision as Event;
    const once = ownAfter(game, state, decision, at);
    const own = stored(once, state, decision);
    if (!isDeepStrictEqual(once, ownAfter(game, state, decision, at)))
      throw new Error(
        `evolve.${type} gave two different states for one event. Take chance and time in decide, and put them in the event.`,
      );
    // Changed rules may refuse a stored state, and must not keep anyone from leaving its table.
    const isNew = own !== state.own;
    const unfit = isNew && fitting(game.state, own).error;
    if (unfit) throw new Error(`evolve.${type} does not fit the schema of the state (${faultIn(unfit)}).`);
    const settled = state.table?.cutShort ?? (state.table?.endedAt !== undefined && type !== accepted);
    const places = settled ? state.places : placesOf(game, own);
    const endsTable = state.table && state.table.endedAt === undefined && (places ?? isForfeit(decision));
    const $ = {
      ...given,
      marks: marksOf(own, version === 0 || type === accepted ? undefined : state.own),
      ...(places !== state.places && !sameData(places, state.places) && { places: places ?? null }),
      ...(game.rated && endsTable && { rated: true as const }),
    };
    const event = Object.assign({}, decision, { $ });
    last = { before: state, event, own };
    if (isNew && game.show) checkViews(game, evolve(state, event, { at }));
    return tooLarge('event', JSON.stringify(decision)) ?? tooLarge('state', JSON.stringify(own)) ?? event;
  }

  function decideFreely({ own }: State, given: Command, at: number): Decision {
    const scene = { at, sitters: [] };
    if (given.timer !== undefined) return referee.fire(own, given.timer, scene);
    const command = game.table && hasSeat(game, given.type) ? referee.check(given) : given;
    if (command instanceof Refusal) return command;
    return noSeat(game, own, command.fields?.seat) ?? referee.decide(own, command, scene);
  }

  function decide(state: State, command: Command, moment: Moment): Decision {
    const { type, ifVersion, timer } = command;
    if (type === acceptCommand.type) return { type: accepted, $: { auto: true } } as Event;
    if (timer !== undefined && (dueOf(game, timer, state) ?? Infinity) > moment.at) return null;
    // A game from before its rules had a table is played on as it was then.
    const isFree = !game.table || (!state.table && moment.version > 0 && !Object.hasOwn(tableCommands, type));
    return (
      staleVersion(ifVersion, moment.version) ??
      (isFree ? decideFreely(state, command, moment.at) : decideAtTable(referee, state, command, moment))
    );
  }

  return {
    initial: () => ({ own: plainCopy(game.initial, 'initial') }),
    check: (command: Command) => (game.table ? checkAtTable(referee, command) : referee.check(command)),
    decide: (state, command, moment) => vetted(state, decide(state, command, moment), moment),
    decideTogether: (streams, command, moment) =>
      decideWithAnother(game, streams, command, ({ state, version }, decision) =>
        vetted(state, decision, { ...moment, version }),
      ),
    evolve,
  };
}
