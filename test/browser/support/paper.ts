import { join } from 'node:path';

/** Of the narrower paper, A4, inside margins of 12 mm. */
const printableWidth = 703;

/** Fails where anything would be cut off on paper. Gives the number of pages on A4 and on Letter. */
export async function expectPrintsWhole(page, name) {
  const viewport = page.viewportSize();
  await page.setViewportSize({ width: printableWidth, height: 900 });
  await page.emulateMedia({ media: 'print' });
  const cut = await page
    .locator('h1, main, main *')
    .evaluateAll(
      (all, width) =>
        all
          .filter(
            (each) =>
              each.getBoundingClientRect().right > width + 1 ||
              (each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1),
          )
          .map((each) => each.outerHTML.slice(0, 120)),
      printableWidth,
    );
  expect(cut).toEqual([]);
  const pages = [];
  for (const format of ['A4', 'Letter']) {
    const folder = process.env.PLACAR_SCREENSHOTS;
    const file = await page.pdf({ format, path: folder && join(folder, `${name}-${format}.pdf`) });
    pages.push(file.toString('latin1').match(/\/Type\s*\/Page\b/g).length);
  }
  await page.emulateMedia({ media: 'screen' });
  await page.setViewportSize(viewport);
  return pages;
}
