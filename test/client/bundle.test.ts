import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundlesOf } from './bundles.ts';
import { secret } from './game.ts';

test("a page gains under 15 kB from either entry, and nothing of the server or of the game's code", async () => {
  const bundles = await bundlesOf('production', 'plain', 'react');
  for (const { code, modules } of [bundles.plain, bundles.react]) {
    expect(code).toContain('sendTo');
    expect(code).not.toContain(secret);
    expect(gzipSync(code).length).toBeLessThan(15_000);
    const files = modules.map((id) => relative(join(__dirname, '../..'), id));
    const allowed = /^(dist\/client|test\/client\/pages)\/|node_modules\/graphql-ws\//;
    expect(files.filter((file) => !allowed.test(file))).toEqual([]);
  }
});
