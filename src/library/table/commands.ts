import type { CommandSpec } from '#contract/commands.ts';
import type { Refusal } from '#contract/refusal.ts';
import { hasSeat, type Referee } from '../game/referee.ts';
import type { Command, State } from '../game/state.ts';
import type { Newcomer } from './events.ts';
import { present, seatOfSitter } from './status.ts';

export interface Join extends Command {
  readonly type: 'join';
  readonly who: Omit<Newcomer, 'seat' | 'bot'>;
  /** Every id that their person has had. */
  readonly people: readonly string[];
  /** Where the server chose the table: the number of a quick match's, or none for an unlisted one. */
  readonly chosen?: { readonly number?: number };
}

/** The seat for which a command is given: the one that it names, or else its sitter's. */
export function seatMeant(given: object, state: unknown): string | undefined {
  const { fields, sitter } = given as Command;
  return fields?.seat ?? seatOfSitter(state as State, sitter);
}

const row = (needs: CommandSpec['needs'], identity?: CommandSpec['identity']): CommandSpec => ({
  mutation: false,
  input: {},
  needs,
  identity,
});

/** What a table adds to a game's commands. */
export const tableCommands = {
  // Its need is judged before a table is chosen, and the server then gives it.
  join: row('operator', (command) => {
    const { id, name, person } = (command as Join).who;
    return person ? { id } : { id, name };
  }),
  leave: row(
    {
      seat(command, state, own) {
        const meant = seatMeant(command, state) ?? own;
        return present(state as State).some(({ seat, bot }) => seat === meant && bot) ? own : meant;
      },
    },
    // A personal link no longer leads to its sitter when the call is repeated.
    (command) => {
      const { type, fields, sitter, person } = command as Command;
      return { type, fields, by: person ?? sitter };
    },
  ),
  addBot: row({ seat: (_command, _state, own) => own }),
  rematch: row({ seat: seatMeant }),
};

/** A seat's command is checked as it is decided, since only the table says which seat is its sitter's. */
export function checkAtTable(referee: Referee, command: Command): Command | Refusal {
  if (Object.hasOwn(tableCommands, command.type)) return command;
  return hasSeat(referee.game, command.type) ? (referee.glance(command) ?? command) : referee.check(command);
}
