import { eventually } from './checks.ts';

export const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Waits until these rows have these cells, each row as one text. */
export const expectRows = (rows, ...expected) =>
  eventually(async () => {
    const read = (all) =>
      all.map(({ cells }) =>
        [...cells].map((cell) => cell.querySelector('input')?.value ?? cell.textContent).join('|'),
      );
    expect(await rows.evaluateAll(read)).toEqual(expected);
  });

/** Fails where the page is wider than its screen. */
export const expectNoOverflow = async (page) =>
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
