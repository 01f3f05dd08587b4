/**
 * Each `web/words` folder has a file for each of these. The first is for a reader who asks for none of them.
 * `separator` is what a spreadsheet in that language expects between the columns of a CSV file.
 */
const languages = [
  { file: 'en', tag: 'en', name: 'English', separator: 'comma' },
  { file: 'pt', tag: 'pt-BR', name: 'Português', separator: 'semicolon' },
] as const;

const asked = new URLSearchParams(location.search);
const [chosen = languages[0]] = [asked.get('lang') ?? '', ...navigator.languages].flatMap((tag) =>
  languages.filter(({ file }) => new RegExp(`^${file}\\b`, 'i').test(tag)),
);

export const { tag: language, separator } = chosen;
export const otherLanguages = languages.filter((each) => each !== chosen);

const files = import.meta.glob(['../words/*.ts', '../../**/web/words/*.ts'], { import: 'default' });
const loaded = new Map<string, unknown>();

/** Old browsers have no top-level await, so this has to end before any file that uses words is imported. */
export async function loadWords(): Promise<void> {
  const wanted = Object.entries(files).filter(([path]) => path.endsWith(`/${chosen.file}.ts`));
  await Promise.all(
    wanted.map(async ([path, load]) => loaded.set(/([^/]+)\/web\//.exec(path)?.[1] ?? 'shell', await load())),
  );
}

/** The words of the module in that folder, in the reader's language. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- a glob has no types
export function wordsOf<Words>(folder: string): Words {
  if (!loaded.has(folder)) throw new Error(`The words of ${folder} were imported before loadWords() ended.`);
  return loaded.get(folder) as Words;
}

/** A section that several modules' words have, as one. */
export const wordsOfAll = <Words = string>(section: string) =>
  Object.assign(
    {},
    ...[...loaded.values()].map((words) => (words as Record<string, unknown>)[section]),
  ) as Partial<Record<string, Words>>;

/** A link to another page. It keeps `?lang=` and `?theme=`, and never carries a seat from one game into another. */
export function linkTo(path: string, parameters: Record<string, string> = {}): string {
  const kept = [...asked].filter(([name]) => name === 'lang' || name === 'theme');
  const search = new URLSearchParams([...new Map([...kept, ...Object.entries(parameters)])]).toString();
  return path + (search && `?${search}`);
}
