/** Kills the cursors of the change streams on a database's journal, and says how many died. */
export async function killChangeStreams(database) {
  const operations = await database.client
    .db('admin')
    .aggregate(
      [
        { $currentOp: { idleCursors: true } },
        { $match: { ns: `${database.databaseName}.events`, 'cursor.tailable': true } },
      ],
      { readConcern: { level: 'local' } },
    )
    .toArray();
  if (operations.length === 0) return 0;
  const cursors = operations.map(({ cursor }) => cursor.cursorId);
  return (await database.command({ killCursors: 'events', cursors })).cursorsKilled.length;
}
