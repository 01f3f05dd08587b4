import type { Policy } from '#api/access/policy.ts';
import { afterChange } from '#contract/fields.ts';
import { Refusal } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import type { Command, Lane, Party } from './rules/index.ts';
import { bowlerNamed, playOn } from './rules/lane.ts';
import { correctFrame } from './rules/mend.ts';
import { refuse } from './rules/refusals.ts';
import { renames } from './rules/roster.ts';
import { reopens } from './rules/visit/evolve.ts';
import { hasReopenedEnough } from './rules/visit/limit.ts';

type Reserved = NonNullable<Policy<Lane, Command>['reserved']>;

function addsBowler(command: Command, { walkIn, bowlers }: Party, { wayBack }: Lane): boolean {
  if (command.type === 'roll') return walkIn && !bowlerNamed(bowlers, command.name);
  // One who was removed comes back, unless another has had that place since.
  if (command.type === 'restoreBowler')
    return wayBack?.step === 'removeBowler' && bowlers.length >= wayBack.party.bowlers.length;
  return command.type === 'addBowler';
}

function bowlsAgain(command: Command, party: Party): boolean {
  if (command.type !== 'correctFrame') return command.type === 'undoRoll' || command.type === 'reassignBalls';
  const bowler = bowlerNamed(party.bowlers, command.name);
  const event = bowler && correctFrame(bowler, party, command);
  return event != null && !(event instanceof Refusal) && reopens(party, event);
}

/** What would give a party more than its limit does, or keep its visit from the reports. */
function beyondLimit(command: Command, lane: Lane): Refusal | undefined {
  if (command.type === 'openLane') return command.limit && refuse.desksLimit();
  if (command.type === 'clearLane') return command.mistaken && shared.forbidden('operator');
  const play = playOn(lane);
  if (!play?.visit.limit) return undefined;
  if (addsBowler(command, play.party, lane)) return refuse.limited();
  return bowlsAgain(command, play.party) && hasReopenedEnough(play) ? refuse.undoneEnough() : undefined;
}

/** Naming a person is checked before the command is given. Taking one off a sheet needs the state. */
const ofNames: Reserved = (command, { party }, by) => {
  const ofParty = by.scope.occupant !== undefined;
  if (command.type === 'addBowler') return ofParty && command.bowler.member ? refuse.member() : undefined;
  // Its balls would be on a sheet that can have any name.
  if (command.type === 'reassignBalls' && bowlerNamed(party?.bowlers ?? [], command.from)?.nameLocked)
    return refuse.nameLocked();
  if (command.type !== 'updateBowler') return undefined;
  const bowler = bowlerNamed(party?.bowlers ?? [], command.name);
  if (!bowler) return undefined;
  const { name: given, member, person, nameLocked } = command.changes;
  const differs = (change: string | null | undefined, now?: string) => afterChange(change, now) !== now;
  if (nameLocked !== undefined && Boolean(nameLocked) !== Boolean(bowler.nameLocked)) return refuse.lock();
  if (bowler.nameLocked && differs(given, bowler.name)) return refuse.nameLocked();
  if (ofParty && (renames(bowler.name, given) ? member : differs(member, bowler.member)))
    return refuse.member();
  return bowler.person && differs(person, bowler.person) && !by.isCaller(bowler.person)
    ? shared.forbidden('naming')
    : undefined;
};

/** The parts of commands that are kept for the desk. */
export const reserved: Reserved = (command, lane, by) =>
  beyondLimit(command, lane) ?? ofNames(command, lane, by);
