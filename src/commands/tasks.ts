import type { Config } from '#config.ts';
import { checkUsed } from '#database/storage-format.ts';
import { MongoTasks } from '#database/task-store.ts';
import { quote } from '#contract/fields.ts';
import { printable } from '#server/operating/log-text.ts';
import { StartupError } from '#startup-error.ts';
import { requireDatabase, useDatabase } from './use-database.ts';

const counted = (count: number) => `${count.toLocaleString('en')} parked ${count === 1 ? 'task' : 'tasks'}`;

/** Lists the parked tasks. With `retry` it gives them all, or the one with that id, a fresh start. */
export async function parkedTasks(retry: string | true | undefined, config: Config): Promise<void> {
  requireDatabase(config);
  await useDatabase(config, 'read the tasks', async ({ driver }) => {
    await checkUsed(driver.db());
    const tasks = new MongoTasks(driver.db());
    await (retry === undefined ? list(tasks) : retryTasks(tasks, retry === true ? undefined : retry));
  });
}

async function list(tasks: MongoTasks): Promise<void> {
  let count = 0;
  for await (const { id, type, failures, parkedAt, cause } of tasks.parked()) {
    count += 1;
    const columns = [id, type, parkedAt.toISOString(), `${failures} failures`, cause];
    console.log(columns.map((text) => printable(text)).join('\t'));
  }
  const advice = ' Once the cause is mended, run `placar tasks --retry`, with an id for just one.';
  console.error(count === 0 ? 'No task is parked.' : `${counted(count)}.${advice}`);
}

async function retryTasks(tasks: MongoTasks, id: string | undefined): Promise<void> {
  const count = await tasks.retry(id);
  if (count === 0 && id !== undefined)
    throw new StartupError(`No parked task has the id ${quote(id)}. \`placar tasks\` lists them.`);
  console.error(
    count === 0 ? 'No task is parked.' : `${counted(count)} will be tried again by the next server to look.`,
  );
}
