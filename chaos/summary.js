import { shiftFigures } from './check/desk.js';
import { visitsIn } from './check/visits.js';

function tally(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts]
    .sort()
    .map(([item, count]) => `${item} ${count}`)
    .join(', ');
}

const longest = (waits) => `${Math.round(waits.reduce((most, wait) => Math.max(most, wait), 0))} ms`;

function ending({ attempts }) {
  const { changed, code } = attempts.find((attempt) => attempt.changed) ?? attempts.at(-1);
  return code ?? (changed ? 'acknowledged' : 'no change');
}

export function summary(history, { journal }, violations) {
  const { faults, commands, reads, screens, nights, desk, club, tables, longestPauseMs } = history;
  const attempts = commands.flatMap((command) => command.attempts);
  const all = [...commands, ...nights.commands, ...desk.commands, ...club.commands, ...tables.commands];
  const byTasks = journal.filter(({ requestId }) => requestId.startsWith('task '));
  const count = (wanted) => journal.filter(({ type }) => type === wanted).length;
  const shift = shiftFigures(desk.commands, journal);
  const visits = [...visitsIn(journal).values()];
  const kinds = [...new Set(violations.map(({ kind }) => kind))];
  const examples = kinds.flatMap((kind) => violations.filter((each) => each.kind === kind).slice(0, 3));
  return [
    `Faults      ${faults.length}: ${tally(faults.map(({ kind }) => kind))}`,
    `Commands    ${commands.length}: ${tally(commands.map(ending))}`,
    `Attempts    ${attempts.length}: ${tally(attempts.map(({ transport }) => transport))}`,
    `Retried     ${tally(attempts.map(({ code }) => code).filter((code) => ['LOST', 'UNAVAILABLE'].includes(code)))}`,
    `Journal     ${journal.length}: ${tally(journal.map(({ stream }) => stream.split(':')[0]))}`,
    `Tasks       ${byTasks.length} took effect: ${tally(byTasks.map(({ type }) => type))}`,
    `Leagues     ${nights.commands.length} commands more, ${count('MeetingLeft')} meetings ended, ${count('WeekTakenBack')} weeks taken back, ${count('LeagueDeleted')} deletions`,
    `Desks       ${desk.commands.length} commands more, ${shift.seatings} seatings, ${shift.bookings} reservations made, moved or restored, ` +
      `races refused for ${shift.refusedSeatings} seatings and ${shift.refusedBookings} reservations`,
    `Visits      ${visits.length} on all lanes: ${tally(visits.flatMap(({ feed }) => feed))}`,
    `Club        ${club.commands.length} commands more, ${count('ChallengeAccepted')} challenges, ${count('BoardPlayed')} boards, ${count('MatchRated')} matches rated`,
    `Tables      ${tables.commands.length} calls more, ${count('TableOpened')} tables, ${count('TableOpened') + count('SeatTaken')} seats taken, ${count('SeatLeft')} left, ${count('RematchAsked')} for rematches`,
    `Reads       ${reads.filter(({ code }) => !code).length}`,
    `Screens     ${screens.length}, sent ${screens.reduce((sum, { seen }) => sum + seen.length, 0)} states and events`,
    `Longest     answer ${longest([...all.flatMap((command) => command.attempts), ...reads].map(({ start, end }) => end - start))}, ` +
      `command with its retries ${longest(all.map(({ attempts }) => attempts.at(-1).end - attempts[0].start))}, ` +
      `pause of the test itself ${longest([longestPauseMs])}`,
    `Violations  ${violations.length}${violations.length > 0 ? ': ' : ''}${tally(violations.map(({ kind }) => kind))}`,
    ...examples.map(({ kind, detail }) => `  ${kind}: ${detail}`),
  ].join('\n');
}
