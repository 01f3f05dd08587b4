/** The cursors of the change streams on a database's journal. */
async function changeStreams(database) {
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
  return operations.map(({ cursor }) => cursor.cursorId);
}

/** Says how many died. */
export async function killChangeStreams(database) {
  const cursors = await changeStreams(database);
  if (cursors.length === 0) return 0;
  return (await database.command({ killCursors: 'events', cursors })).cursorsKilled.length;
}
