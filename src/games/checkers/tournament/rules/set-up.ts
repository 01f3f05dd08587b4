import { Refusal } from '#contract/refusal.ts';
import { usualWaitSeconds } from '../../match/rules/arrangement.ts';
import type { CommandOf } from './commands.ts';
import { admit, refuseCrowd } from './entries.ts';
import type { Decision, Event } from './events.ts';
import { refuse } from './refusals.ts';
import { isSwiss, type Entry, type Settings, type TieBreak, type Tournament } from './tournament.ts';

const swissTieBreaks: readonly TieBreak[] = ['SHORT_SOLKOFF', 'SOLKOFF_PLUS'];
const roundRobinTieBreaks: readonly TieBreak[] = ['WINS', 'DIRECT_ENCOUNTER', 'SONNEBORN_BERGER'];

function refuseSettings(settings: Settings): Refusal | undefined {
  const { rounds, tieBreaks } = settings;
  if (isSwiss({ settings }) && !rounds) return refuse.swissRounds();
  if (!isSwiss({ settings }) && rounds) return refuse.roundRobinRounds();
  if (isSwiss({ settings }) && settings.dropEarlyLeavers) return refuse.swissLeavers();
  const twin = tieBreaks.find((each, index) => tieBreaks.indexOf(each) < index);
  return twin && refuse.tieBreakTwice(twin);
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
    correctionSeconds: command.correctionSeconds,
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
): Decision {
  const settings: Settings = {
    ...was,
    name: changes.name ?? was.name,
    rounds: changes.rounds ?? was.rounds,
    clock: changes.clock === null ? undefined : (changes.clock ?? was.clock),
    tieBreaks: changes.tieBreaks ?? was.tieBreaks,
    waitSeconds: changes.waitSeconds ?? was.waitSeconds,
    dropEarlyLeavers: (changes.dropEarlyLeavers ?? was.dropEarlyLeavers ?? false) || undefined,
    correctionSeconds: changes.correctionSeconds ?? was.correctionSeconds,
  };
  const refusal = refuseSettings(settings);
  if (refusal) return refusal;
  if ((settings.rounds ?? Infinity) < rounds.length) return refuse.roundsPaired(rounds.length);
  return JSON.stringify(settings) === JSON.stringify(was) ? null : { type: 'TournamentChanged', settings };
}
