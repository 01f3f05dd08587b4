import { auditServer } from 'graphql-http';
import { useServer } from '../support/server.ts';

const server = useServer();

test('the GraphQL over HTTP audit has no failed MUST', async () => {
  const musts = (await auditServer({ url: `${server.url}/graphql` })).filter(({ name }) =>
    name.startsWith('MUST'),
  );
  expect(musts.length).toBeGreaterThan(10);
  expect(
    musts.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`),
  ).toEqual([]);
});
