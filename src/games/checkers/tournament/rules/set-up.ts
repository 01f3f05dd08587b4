import { Refusal } from '#contract/refusal.ts';
import { usualWaitSeconds } from '../../match/rules/arrangement.ts';
import type { CommandOf } from './commands.ts';
import { admit, refuseCrowd } from './entries.ts';
import type { Event } from './events.ts';
import { bad, isSwiss, type Entry, type Settings, type TieBreak, type Tournament } from './tournament.ts';

const swissTieBreaks: readonly TieBreak[] = ['SHORT_SOLKOFF', 'SOLKOFF_PLUS'];
const roundRobinTieBreaks: readonly TieBreak[] = ['WINS', 'DIRECT_ENCOUNTER', 'SONNEBORN_BERGER'];

function refuseSettings(settings: Settings): Refusal | undefined {
  const { rounds, rated, overTheBoard, tieBreaks } = settings;
  if (isSwiss({ settings }) && !rounds)
    return bad('rounds', 'swiss-rounds', 'A Swiss needs its number of rounds.');
  if (!isSwiss({ settings }) && rounds)
    return bad(
      'rounds',
      'round-robin-rounds',
      'rounds is for a Swiss. A round robin has as many as its entrants need.',
    );
  if (isSwiss({ settings }) && settings.dropEarlyLeavers)
    return bad(
      'dropEarlyLeavers',
      'swiss-leavers',
      'dropEarlyLeavers is for a round robin. In a Swiss, all results stay.',
    );
  if (rated && overTheBoard)
    return bad(
      'rated',
      'rated-over-the-board',
      'Only matches on Placar are rated, so a tournament over the board cannot be.',
    );
  const twin = tieBreaks.find((each, index) => tieBreaks.indexOf(each) < index);
  return twin && bad('tieBreaks', 'tie-break-twice', `tieBreaks has ${twin} twice.`);
}

export function createTournament(command: CommandOf<'createTournament'>): Event | Refusal {
  const { name, system, variant, rounds, clock } = command;
  const settings: Settings = {
    name,
    system,
    variant,
    rounds,
    clock,
    rated: command.rated || undefined,
    overTheBoard: command.overTheBoard || undefined,
    tieBreaks: command.tieBreaks ?? (system === 'SWISS' ? swissTieBreaks : roundRobinTieBreaks),
    waitSeconds: command.waitSeconds ?? usualWaitSeconds,
    dropEarlyLeavers: (command.dropEarlyLeavers ?? system !== 'SWISS') || undefined,
  };
  const refusal = refuseSettings(settings) ?? refuseCrowd(settings, command.entrants.length);
  if (refusal) return refusal;
  const entrants: Entry[] = [];
  for (const given of command.entrants) {
    const entry = admit(settings, entrants, given);
    if (entry instanceof Refusal) return entry;
    entrants.push(entry);
  }
  return { type: 'TournamentCreated', settings, entrants };
}

/** A clock and a waiting time hold from the next round that is started. */
export function updateTournament(
  { settings: was, rounds }: Tournament,
  changes: CommandOf<'updateTournament'>,
): Event | null | Refusal {
  const settings: Settings = {
    ...was,
    name: changes.name ?? was.name,
    rounds: changes.rounds ?? was.rounds,
    clock: changes.clock === null ? undefined : (changes.clock ?? was.clock),
    tieBreaks: changes.tieBreaks ?? was.tieBreaks,
    waitSeconds: changes.waitSeconds ?? was.waitSeconds,
    dropEarlyLeavers: (changes.dropEarlyLeavers ?? was.dropEarlyLeavers ?? false) || undefined,
  };
  const refusal = refuseSettings(settings);
  if (refusal) return refusal;
  if ((settings.rounds ?? Infinity) < rounds.length)
    return bad('rounds', 'rounds-paired', `${rounds.length} rounds have been paired already.`, {
      min: rounds.length,
    });
  return JSON.stringify(settings) === JSON.stringify(was) ? null : { type: 'TournamentChanged', settings };
}
