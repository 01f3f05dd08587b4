import 'reflect-metadata';
import { GraphQLInt } from 'graphql';
import { Ctx, Int, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { needs, Needs } from '../../src/api/access/needs.ts';
import { Refusal } from '../../src/contract/refusal.ts';

const plain = {
  snapshotFormat: 1,
  streamId: (id) => id,
  check: (command) => command,
  initial: () => 0,
  publish: ({ type, ...data }) => ({ type, data }),
  erase: (event) => event,
};

/** Sends amounts to accounts, each by a task. A negative amount only cancels the one with its key. */
export const outbox = {
  ...plain,
  name: 'outbox',
  events: { Sent: z.object({ key: z.string(), to: z.string(), amount: z.int(), dueAt: z.int().optional() }) },
  decide: (_count, { key, to, amount, inMs }, { at }) => ({
    type: 'Sent',
    key,
    to,
    amount,
    dueAt: inMs && at + inMs,
  }),
  evolve: (count) => count + 1,
  tasks: ({ event: { key, to, amount, dueAt } }) => [
    { key, task: amount < 0 ? null : { type: 'post.pay', dueAt, data: { to, amount } } },
  ],
};

export const account = {
  ...plain,
  name: 'account',
  events: { Paid: z.object({ amount: z.int() }) },
  decide: (_sum, { amount }) =>
    amount === 13 ? new Refusal('UNLUCKY', 'Not 13.') : { type: 'Paid', amount },
  evolve: (sum, { amount }) => sum + amount,
};

/** `before` is given each batch, and may throw or wait. */
export const payments = (engine, before = () => undefined) => ({
  type: 'post.pay',
  mostAtOnce: 100,
  run(tasks) {
    const ready = before(tasks);
    return tasks.map(async (task) => {
      await ready;
      const { to, amount } = JSON.parse(task.data);
      await engine.execute(account, to, { type: 'pay', amount }, { task });
      return 'done';
    });
  },
});

@Resolver()
class PostResolver {
  constructor(private readonly settings) {}

  @Query(() => Int)
  @Needs(needs.visitor)
  async balance(@Ctx() { caller }) {
    return (await caller.read(account, this.settings.payee)).state;
  }
}

const mutations = ({ payee }) => ({
  send: {
    input: { key: z.string(), amount: z.int() },
    needs: needs.operator,
    gives: GraphQLInt,
    run: async ({ key, amount }, caller) =>
      (await caller.execute(outbox, 'main', { type: 'send', key, to: payee, amount })).state,
  },
  pay: {
    input: { amount: z.int(), requestId: z.string() },
    needs: needs.operator,
    gives: GraphQLInt,
    run: async ({ amount, requestId }, caller) =>
      (await caller.execute(account, payee, { type: 'pay', amount }, requestId)).state,
  },
});

/** A module with two kinds of stream, of which one acts on the other. */
export const post = {
  name: 'post',
  kinds: [{ kind: outbox }, { kind: account, scope: async (_caller, place) => ({ place }) }],
  refusals: { UNLUCKY: 422 },
  settings: {
    payee: {
      variable: 'POST_PAYEE',
      flag: '--payee <id>',
      about: 'who is paid',
      schema: z.string(),
      fallback: 'ana',
    },
  },
  resolvers: [PostResolver],
  mutations,
  handlers: (engine) => [payments(engine)],
};
