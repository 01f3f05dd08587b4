import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Over HTTP this is no secure context, like a venue's address. Only the tests' browser resolves it. */
export const hostName = 'placar.test';

function findChromium() {
  const found =
    process.env.PLACAR_CHROMIUM ||
    // The shell takes little over half the time, since it draws no window around each page.
    ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
      .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
      .find(existsSync);
  if (!found) throw new Error('There is no chromium on PATH. Install it, or name one in PLACAR_CHROMIUM.');
  return found;
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // Pages live for seconds here, so optimising their code is wasted.
      '--js-flags=--no-opt --no-maglev',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${hostName} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
