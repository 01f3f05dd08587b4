import { gzipSync } from 'node:zlib';
import { expectText } from './support/checks.ts';
import { useSite } from './support/site.ts';

const site = useSite();

test('the overhead screen works where the origin is not secure, within 120 kB and 35 files, and without the playground', async () => {
  const page = await site.open('/lanes/1');
  await expectText(page.locator('.idle h2'), 'This lane is free');
  expect(await page.evaluate('isSecureContext')).toBe(false);
  const urls = await page.evaluate(
    `document.fonts.ready.then(() => [location.href, ...performance.getEntriesByType('resource').map(({ name }) => name)])`,
  );
  let size = 0;
  for (const url of new Set(urls)) {
    const body = Buffer.from(await (await fetch(site.server.url + new URL(url).pathname)).arrayBuffer());
    expect(body.toString()).not.toMatch(/graphiql(?!:)|codemirror/i);
    size += gzipSync(body).length;
  }
  expect(urls.join()).toMatch(/overhead.*\.js/);
  expect(size).toBeLessThanOrEqual(120_000);
  expect(new Set(urls).size).toBeLessThanOrEqual(35);
});

test.each(['/', '/lanes', '/lanes/1', '/lanes/1/keypad'])(
  '%s has a strict Content-Security-Policy',
  async (path) => {
    const policy = (await site.server.rest('GET', path)).headers['content-security-policy'];
    expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self';");
    expect(policy).not.toMatch(/unsafe|\*/);
  },
);

test.each(['/lanes/bad%20lane', '/arenas/a%20b'])('%s says what an id may hold', async (path) => {
  await expectText(
    (await site.open(path)).getByRole('alert'),
    'An id takes 1 to 64 plain letters, digits, - or _, with no spaces or accents.',
  );
});

test.each([
  ['/nothing', { status: 404, body: { code: 'NOT_FOUND' } }],
  ['/lanes/%zz', { status: 400, body: { code: 'BAD_USER_INPUT' } }],
])(
  '%s gives a browser the page for an unknown address, and a script the usual problem',
  async (path, problem) => {
    const get = (accept) => site.server.rest('GET', path, undefined, { accept });
    expect(await get('text/html,*/*;q=0.8')).toMatchObject({
      status: 404,
      body: expect.stringContaining('data-status="404"'),
    });
    expect(await get('*/*')).toMatchObject(problem);
  },
);

test('an inline script is blocked, and the tests notice', async () => {
  const page = await site.open('/lanes/1');
  const reported = page.waitForEvent('console', (message) => message.text().startsWith('CSP'));
  await page.evaluate(
    `void document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))`,
  );
  await reported;
  expect(await page.evaluate('window.ran')).toBeUndefined();
  expect(site.faults.splice(0)).toContain('CSP: script-src-elem');
});
