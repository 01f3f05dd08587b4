import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Each is a fault for the checker to find: a file of the built server, some text in it, and what takes its place. */
const patches = {
  acknowledgeEarly: [
    'engine/write/committer.js',
    'await bounded(write,',
    'write.catch(() => {}); await bounded(Promise.resolve(),',
  ],
  dropCorrections: [
    'games/bowling/lane/tasks.js',
    '!pair || id === undefined',
    "!pair || event.type === 'FrameCorrected'",
  ],
  keepPairs: ['games/bowling/league/release.js', 'state.party?.id !== party', 'true'],
  arrangeTwice: [
    'games/checkers/match/arrange.js',
    "await unlessRefused(() => server.execute(matchKind, id, { type: 'arrangeMatch'",
    "for (const each of [id, crypto.randomUUID()]) await unlessRefused(() => server.execute(matchKind, each, { type: 'arrangeMatch'",
  ],
  announceTwice: [
    'results/feed/announcer.js',
    'const tasks = wholeMoments(ready).sort(inOrder);',
    'const tasks = ready.flatMap((task) => [task, { ...task, version: 0 }]);',
  ],
  seatTwice: [
    'games/bowling/desk/rules/waiting.js',
    'if (party?.seatedOn)',
    'if (party?.seatedOn) return party; if (false)',
  ],
  doubleBook: ['games/bowling/desk/rules/reservations.js', 'clashOf(desk, booking, moment) ??', ''],
  endTwice: ['games/bowling/lane/visits/results.js', 'was.visit.resumed', 'false'],
  shareSeats: ['library/table/status.js', 'sitter.seat === seat', "sitter.seat === seat && seat !== 'P3'"],
  joinTwice: ['library/table/decide.js', 'ticket.state.table !== undefined', 'false'],
  dropTasks: [
    'engine/write/round.js',
    '...tasks.map(',
    '...tasks.filter(({ write }) => !write.task || Math.random() > 0.2).map(',
  ],
};

/** Copies the built server, so that neither a rebuild nor a patch reaches the other. Gives its command. */
export function patchedBuild(folder, chosen) {
  for (const path of ['dist', 'package.json'])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  for (const path of ['assets', 'node_modules', 'generated', 'scripts'])
    symlinkSync(join(root, path), join(folder, path));
  for (const [file, text, replacement] of chosen) patch(join(folder, 'dist', file), text, replacement);
  return join(folder, 'dist/cli.js');
}

/** A copy with the faults that `options` name. */
export const copyBuild = (folder, options) =>
  patchedBuild(
    folder,
    Object.keys(patches)
      .filter((name) => options[name])
      .map((name) => patches[name]),
  );

function patch(file, text, replacement) {
  const source = readFileSync(file, 'utf8');
  if (!source.includes(text)) throw new Error(`${file} no longer has "${text}" to patch.`);
  writeFileSync(file, source.replace(text, replacement));
}
