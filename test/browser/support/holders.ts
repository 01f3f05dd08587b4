import { expectText } from './checks.ts';

export const expectHolder = (page, name) => expectText(page.locator('.whoami'), name);

/** A device on which the operator key has been typed. */
export async function openWithKey(site, key, path, device) {
  const page = await site.open('/', device);
  await page.locator('input[name=key]').fill(key);
  await page.keyboard.press('Enter');
  await page.locator('input[name=key]').waitFor({ state: 'detached' });
  await page.locator('.whoami').waitFor();
  await page.goto(path);
  return page;
}
