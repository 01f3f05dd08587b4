import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kindsOf } from '../../src/api/catalogue.ts';
import { callFingerprint } from '../../src/engine/write/fingerprint.ts';
import { modules } from '../../src/modules.ts';

/** Calls with the fingerprints that are stored for them. With any other, a repeat after an upgrade is REQUEST_ID_REUSED. */
const stored = readFileSync(join(__dirname, '../cases/fingerprints.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('a call has the fingerprint that earlier releases stored for it', () => {
  const now = stored.map(([name, call]) => {
    const kind = kindsOf(modules).find((each) => each.name === name);
    return [name, call, callFingerprint(kind, kind.check(call))];
  });
  expect(now).toEqual(stored);
});
