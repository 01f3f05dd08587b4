import { createIndexes } from '../../src/database/collections.ts';
import { connect } from '../../src/database/connect.ts';
import { JournalFollower } from '../../src/database/journal/journal-follower.ts';
import { entryId } from '../../src/database/journal/stored-entry.ts';
import { emptyDatabaseUrl } from '../support/database.ts';
import { until } from '../support/until.ts';

test("a node hears of every event but its own, whatever the writer's name and with none", async () => {
  const database = await connect(emptyDatabaseUrl());
  await createIndexes(database.prisma, []);
  const heard = [];
  const feed = { heard: ({ version }) => heard.push(version), recheck: async () => {} };
  const follower = new JournalFollower(database, feed, { trouble() {} }, { writer: 'm', onGone() {} });
  await follower.start();
  const documents = [{ writer: 'm' }, { writer: 'a' }, {}, { writer: 'm' }, { writer: 'z' }].map(
    (by, index) => {
      const key = { stream: 'counter:a', version: index + 1 };
      const event = { at: new Date(), type: 'Added', data: '{}', requestId: `r${index}` };
      return { _id: entryId(key), ...key, ...event, ...by };
    },
  );
  await database.driver.db().collection('events').insertMany(documents);
  await until(() => heard.includes(5));
  await follower.stop();
  await database.close();
  expect(heard).toEqual([2, 3, 5]);
});
