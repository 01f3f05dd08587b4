import { checkAnswers, checkCommands } from './commands.js';
import { requestKey } from './replay.js';

/** What must hold of streams that are not replayed command by command: they tell each other things by tasks. */
export function checkApart(commands, { journal, tasks }, report) {
  checkCommands(
    commands.filter(({ command }) => !command.unsure),
    journal,
    report,
  );
  checkAnswers(
    // `races` is what the loser of a race is told, such as all but one of those who accept a challenge.
    commands.flatMap(({ command, attempts }) =>
      attempts.filter(({ code }) => !code || code !== command.races),
    ),
    report,
  );
  for (const { _id } of tasks) report('task never done', _id);
  const byTasks = journal.filter(({ requestId }) => requestId.startsWith('task ')).map(requestKey);
  if (new Set(byTasks).size < byTasks.length)
    report(
      'task done twice',
      byTasks.find((key, index) => byTasks.indexOf(key) < index),
    );
  const versions = new Map();
  for (const { stream, version } of journal.toSorted((a, b) => a.version - b.version)) {
    const last = versions.get(stream) ?? 0;
    if (version !== last + 1) report('gap', `${stream} version ${version} follows version ${last}`);
    versions.set(stream, version);
  }
}
