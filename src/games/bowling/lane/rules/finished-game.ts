import type { Moment } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import type { CommandOf } from './commands.ts';
import type { Event } from './events.ts';
import { personOnLane, type FinishedGame, type Lane } from './lane.ts';
import { amendmentsKept } from './limits.ts';
import { refuse } from './refusals.ts';

type Change = CommandOf<'voidGame' | 'giveGame' | 'disownGame'>;

/** The command's copy of the game, unless the game may have changed since that was read. */
function pastIn({ amended = [] }: Lane, { id, past, pastAt = Infinity }: Change): FinishedGame | undefined {
  const since = amended.filter(({ version }) => version > pastAt);
  return since.length === amendmentsKept || since.some(({ game }) => game === id) ? undefined : past;
}

/** Voids a game, gives it to a person or disowns it. One that is still on the lane can still be mended, so there the lane's copy counts. */
export function changeGame(lane: Lane, command: Change, { version }: Moment): Event | null | Refusal {
  const { party } = lane;
  const live = party?.bowlers.find((each) => each.id === command.id);
  const game =
    party && live
      ? live.finish && {
          scoring: party.scoring,
          frames: party.frames,
          bowler: { ...live, finish: live.finish },
        }
      : pastIn(lane, command);
  if (!game) return refuse.gameNotHere(version);
  const { bowler } = game;
  if (command.type === 'voidGame') {
    const voided = command.voided || undefined;
    if (voided === bowler.voided) return null;
    return { type: voided ? 'GameVoided' : 'GameUnvoided', game: { ...game, bowler: { ...bowler, voided } } };
  }
  const { person } = command;
  if (command.type === 'disownGame') {
    if (person !== bowler.person) return refuse.gameOfOther(version);
    const disowned = command.disowned || undefined;
    return disowned === bowler.disowned
      ? null
      : { type: 'GameDisowned', game: { ...game, bowler: { ...bowler, disowned } } };
  }
  const { disowned: reinstated, ...own } = bowler;
  if (person === bowler.person && !reinstated) return null;
  const twin =
    party &&
    live &&
    personOnLane(
      party.bowlers.filter((each) => each !== live),
      person,
    );
  return twin ?? { type: 'GameGiven', game: { ...game, bowler: { ...own, person } }, reinstated };
}
