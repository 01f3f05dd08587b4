import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { scratchFolder } from '../embedded/scratch.ts';
import { freshDatabaseUrl } from '../support/database.ts';
import { plantEvent } from '../support/journal.ts';
import { useServer } from '../support/server.ts';
import { eventsIn } from './answers.ts';

const server = useServer();
const emptied = useServer();

test('the backup script keeps only whole exports, and fails when there is something to see to', async () => {
  const folder = scratchFolder();
  const backUp = (DATABASE_URL) =>
    new Promise((resolve) => {
      const options = { env: { ...process.env, DATABASE_URL } };
      execFile('sh', [join(__dirname, '../../deploy/backup.sh'), folder], options, (error) =>
        resolve(error?.code ?? 0),
      );
    });
  const newest = () => {
    const names = readdirSync(folder).sort();
    for (const name of names) expect(name).toMatch(/^placar-[\d-]{17}\.jsonl\.gz$/);
    const events = eventsIn(gunzipSync(readFileSync(join(folder, names.at(-1)))).toString());
    return events.filter(({ game }) => game === 'bowling').map(({ type }) => type);
  };

  expect([await backUp(server.databaseUrl), readdirSync(folder)]).toEqual([0, []]);
  await server.call('mutation { roll(alley: "1", name: "Ana", pins: 7) { accepted } }');
  expect([await backUp(server.databaseUrl), newest()]).toEqual([0, ['BallRolled']]);
  expect([await backUp(freshDatabaseUrl()), newest()]).toEqual([1, ['BallRolled']]);
  expect([await backUp(emptied.databaseUrl), newest()]).toEqual([1, ['BallRolled']]);
  await plantEvent(server.databaseUrl, 'bowling:1', 2, { type: 'LaneOiled' });
  expect([await backUp(server.databaseUrl), newest()]).toEqual([2, ['BallRolled', 'LaneOiled']]);
  expect(readdirSync(folder)).toHaveLength(2);
});
