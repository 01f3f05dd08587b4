import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The manual's pages in a clone or an installed package. */
export const pagesIn = (root) =>
  ['', 'docs', 'docs/games', 'docs/guides'].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => name.endsWith('.md'))
      .map((name) => join(folder, name)),
  );

const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

/** A page's links and images whose file or heading is not there. */
export function brokenLinks(root, page) {
  const read = (file) => readFileSync(join(root, file), 'utf8');
  return [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
    .filter(([, path, hash]) => {
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(join(root, target))) return true;
      return (
        hash && ![...read(target).matchAll(/^#+ (.+)/gm)].some(([, heading]) => anchor(heading) === hash)
      );
    })
    .map(([link]) => `${page}: ${link}`);
}
