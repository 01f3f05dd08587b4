import { z } from 'zod';
import { createIndexes } from '../../src/database/collections.ts';
import { connect } from '../../src/database/connect.ts';
import { PrismaJournal } from '../../src/database/journal/prisma-journal.ts';
import { Engine } from '../../src/engine/engine.ts';
import { Refusal } from '../../src/contract/refusal.ts';
import { freshDatabaseUrl } from '../support/database.ts';

/** The smallest kind of stream: a sum that may not fall below zero. */
export const counter = {
  name: 'counter',
  snapshotFormat: 1,
  events: { ADDED: z.object({ amount: z.number() }), ODD: z.unknown() },
  initial: () => 0,
  decide(sum, { amount }) {
    if (Number.isNaN(amount)) throw new Error('A fault in the rules');
    if (sum + amount < 0) return new Refusal('LIMIT_EXCEEDED', 'Below zero');
    return amount === 0 ? null : { type: 'ADDED', amount };
  },
  evolve: (sum, { amount }) => sum + amount,
};

/** Gives a way to make engines, as of separate nodes, on one real database. */
export function useNodes() {
  let database;
  const engines = [];
  beforeAll(async () => {
    database = await connect(freshDatabaseUrl());
    await createIndexes(database.prisma, []);
  });
  afterAll(async () => {
    await Promise.all(engines.map((engine) => engine.close()));
    await database.driver.db().dropDatabase();
    await database.close();
  });
  return (options = undefined) => {
    const journal = new PrismaJournal(database.prisma, database);
    const groups = [];
    const engine = new Engine(
      journal,
      { command() {}, trouble() {}, committed: (size) => groups.push(size) },
      { time: Date, ...options },
    );
    engines.push(engine);
    const add = (id, amount, requestId = undefined) =>
      engine.execute(counter, id, { type: 'add', amount }, { requestId });
    return { engine, journal, groups, add, sum: async (id) => (await engine.read(counter, id)).state };
  };
}
