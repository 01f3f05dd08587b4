import axe from 'axe-core';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

export const patienceMs = 20_000;

/** Tries `check` until it no longer throws. */
export async function eventually(check) {
  const deadline = Date.now() + patienceMs;
  for (let waitMs = 25; ; waitMs = Math.min(1.5 * waitMs, 200)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(waitMs);
    }
  }
}

/** Waits until the locator's elements have these texts: a string for one element, or a list. */
export const expectText = (locator, texts) =>
  eventually(async () => expect(await locator.allTextContents()).toEqual([texts].flat()));

/** Fails on any serious or critical finding of axe, in light or in dark. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  // Only colours differ between the two.
  const rulesIn = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };
  for (const [colorScheme, rules] of Object.entries(rulesIn)) {
    await page.emulateMedia({ colorScheme });
    const options = JSON.stringify({ ...rules, resultTypes: ['violations'], preload: false });
    const { violations } = await page.evaluate(`axe.run(${options})`);
    const findings = violations
      .filter(({ impact }) => ['serious', 'critical'].includes(impact))
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
      );
    expect(findings).toEqual([]);
  }
}

/** Saves a picture of the page, where PLACAR_SCREENSHOTS names a folder for them. */
export async function screenshot(page, name, options = {}) {
  const folder = process.env.PLACAR_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), ...options });
}
