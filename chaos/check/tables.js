import { checkApart } from './apart.js';
import { checkAnswers } from './commands.js';
import { eventsIn } from './events.js';

/** What a table may say to someone who comes late, or who has left. */
const refusals = {
  join: ['TABLE_FULL', 'TABLE_OVER'],
  hide: ['TABLE_OVER'],
  rematch: ['TABLE_FULL', 'TABLE_OVER'],
  read: ['UNAUTHENTICATED', 'FORBIDDEN'],
  leave: [],
};

/** Follows who sits where through the journal, with none of the server's code. */
function seatingsIn(journal, report) {
  const found = { tables: new Map(), joins: new Map(), words: new Map(), left: new Set() };
  const [seatings, followers] = [[], new Set()];
  for (const { stamp, ...event } of eventsIn(journal.filter(({ stream }) => stream.startsWith('chairs:')))) {
    const [id, place] = [stamp.stream.slice('chairs:'.length), `${stamp.stream} version ${stamp.version}`];
    const history = found.tables.get(id) ?? [{}];
    const seats = { ...history.at(-1) };
    for (const { seat, name } of event.sitters ?? (event.sitter ? [event.sitter] : [])) {
      if (seats[seat] || Object.values(seats).includes(name) || !/^P[123]$/.test(seat))
        report('seat held twice', `${place} gives ${seat} to ${name}, at ${JSON.stringify(seats)}`);
      seats[seat] = name;
      seatings.push({ id, seat, name });
    }
    if (event.type === 'RematchAsked') followers.add(`${event.next} ${seats[event.seat]}`);
    if (event.type === 'SeatLeft') {
      found.left.add(`${id} ${seats[event.seat]}`);
      delete seats[event.seat];
    }
    if (event.type === 'Hid') {
      found.words.set(event.word, (found.words.get(event.word) ?? 0) + 1);
      if (!event.word.startsWith(`${seats[event.seat]} `))
        report("another's move", `${place} is by ${event.word}`);
    }
    found.tables.set(id, [...history, seats]);
  }
  for (const { name, ...where } of seatings)
    if (!followers.has(`${where.id} ${name}`))
      found.joins.set(name, [...(found.joins.get(name) ?? []), where]);
  return found;
}

function checkCall({ call, name, variables, attempts }, { tables, joins, words, left }, report) {
  const results = attempts.flatMap(({ result }) => result ?? []);
  const isSettled = attempts.some(({ code }) => !['LOST', 'UNAVAILABLE'].includes(code));
  if (!isSettled) report('never answered', `${call} of ${name} after ${attempts.length} attempts`);
  if (call === 'join') {
    const stored = joins.get(name) ?? [];
    const told = new Set(results.map(({ id, seat }) => `${id} ${seat}`));
    if (stored.length > 1 || told.size > 1) report('seated twice', `${name} at ${JSON.stringify(stored)}`);
    else if (told.size > 0 && !told.has(`${stored[0]?.id} ${stored[0]?.seat}`))
      report('lost', `the seat of ${name}`);
    return;
  }
  if (call === 'hide' && (words.get(variables.word) ?? 0) > 1) report('stored twice', variables.word);
  if (results.length === 0) return;
  if (call === 'hide' && !words.has(variables.word)) report('lost', variables.word);
  if (call === 'leave' && !left.has(`${variables.id} ${name}`)) report('lost', `the leaving of ${name}`);
  for (const { id, version, word, seating } of results) {
    const holder = tables.get(id)?.[version]?.[seating.seat];
    if (seating.seat === null ? word !== null : holder !== name)
      report("another's view", `${name} was shown ${seating.seat} of ${id} at version ${version}`);
  }
}

/** No seat is held twice, no join seats anyone twice, and nobody plays or sees a seat that is not theirs. */
export function checkTables({ commands }, { journal, tasks }) {
  const violations = [];
  const report = (kind, detail) => violations.push({ kind, detail });
  const found = seatingsIn(journal, report);
  // Every table that has not ended waits to be abandoned.
  checkApart([], { journal, tasks: tasks.filter(({ readyAt }) => readyAt < Date.now() - 10_000) }, report);
  for (const command of commands) {
    checkCall(command, found, report);
    const expected = ({ code }) => refusals[command.call].includes(code);
    checkAnswers(
      command.attempts.map((each) => (expected(each) ? { ...each, code: undefined } : each)),
      report,
    );
  }
  if (found.left.size === 0) report('no evening', 'nobody left a table');
  return violations;
}
