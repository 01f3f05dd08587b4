import { StreamReplay } from '../../dist/database/rebuild/stream-replay.js';

const isFeed = ({ stream }) => stream === 'result:all';

/** The results that the journal's events have decided, by the id of their task. */
function owedBy(journal, kinds) {
  const [owed, replays] = [new Map(), new Map()];
  for (const entry of journal.toSorted((a, b) => a.version - b.version)) {
    if (!replays.has(entry.stream)) replays.set(entry.stream, new StreamReplay(entry.stream, kinds));
    for (const { id, row } of replays.get(entry.stream).apply({ ...entry, at: Number(entry.at) }))
      if (row?.type === 'results.announce') owed.set(id, row);
  }
  return owed;
}

/** What the events say by themselves, with none of the server's code: how many games, matches and lives have ended. */
const endings = {
  BowlingGameFinished: ({ type }, data) => type === 'BallRolled' && data.finished,
  CharacterDied: ({ type }, data) => type === 'Attacked' && data.health === 0,
  MatchEnded: ({ stream }, data) => stream.startsWith('checkers:') && data.end,
};

/** The feed must have each result of the journal once, numbered with no gap and in each stream's order, and so must its screens. */
export function checkResults(screens, { journal, tasks }, kinds) {
  const violations = [];
  const report = (kind, detail) => violations.push({ kind, detail });
  const owed = owedBy(journal, kinds);
  const entries = journal.filter(isFeed).sort((a, b) => a.version - b.version);
  const feed = entries.map(({ data }) => JSON.parse(data));
  const reached = new Map();

  for (const [index, { number, result: type, data, names }] of feed.entries()) {
    const id = /^task (.+) \d+ \.*$/.exec(entries[index].requestId)?.[1];
    const task = owed.get(id);
    owed.delete(id);
    if (number !== index + 1) report('gap', `result ${number} follows result ${index}`);
    if (task?.data !== JSON.stringify({ type, data, names }))
      report('result not owed', `${number} is by ${id}`);
    else if (task.version < reached.get(task.stream)) report('result out of order', `${number} is by ${id}`);
    else reached.set(task.stream, task.version);
  }
  for (const id of owed.keys()) report('result never announced', id);
  for (const { _id } of tasks) report('task never done', _id);

  for (const [type, ends] of Object.entries(endings)) {
    const least = journal.filter((entry) => ends(entry, JSON.parse(entry.data))).length;
    const announced = feed.filter(({ result }) => result === type).length;
    if (announced < least) report('result never announced', `${announced} of ${least} ${type}`);
  }
  const all = JSON.stringify(feed.map(({ number, result: type, data }) => ({ number, type, data })));
  for (const { node, seen, errors } of screens)
    if (JSON.stringify(seen) !== all || errors.length > 0)
      report('wrong results shown', `${node} sent ${seen.length} of ${feed.length} ${errors.join(' ')}`);
  return violations;
}
