import type { Tag } from '../match/rules/events.ts';

// An export has to state the variant, start, result and players, whatever tags the match has. It lists the
// tags that it adds in one more tag, and renames those that would mislead, so that an import can undo both.

export const listName = 'PlacarAdded';
const prefix = 'Noted_';

/** PDN wants a capital first, and has no way to write a line break. */
export const isWritable = ({ name, value }: Tag) => /^[A-Z]/.test(name) && !/\p{Cc}/u.test(value);

export const isRenamed = ({ name }: Pick<Tag, 'name'>) => name.startsWith(prefix);

const renamed = ({ name, value }: Tag): Tag => ({
  name: prefix + name,
  value: value.replace(/[%\p{Cc}]/gu, (each) => `%${each.charCodeAt(0).toString(16).padStart(2, '0')}`),
});

const restored = ({ name, value }: Tag): Tag => ({
  name: name.slice(prefix.length) || name,
  value: value.replace(/%([\da-f]{2})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16))),
});

export function exportedTags(
  own: readonly Tag[],
  added: readonly Tag[],
  misleads: (tag: Tag) => boolean,
): Tag[] {
  const renames = (tag: Tag) => tag.name === listName || isRenamed(tag) || misleads(tag);
  if (added.length === 0 && !own.some(renames)) return [...own];
  return [
    ...own.map((tag) => (renames(tag) ? renamed(tag) : tag)),
    ...added,
    { name: listName, value: added.map(({ name }) => name).join(' ') },
  ];
}

/** The match's own tags, and those that an export added. */
export function importedTags(written: readonly Tag[]): { own: Tag[]; added: Tag[] } {
  const list = written.find(({ name }) => name === listName);
  const listed = new Set(list?.value.split(' '));
  const tags = written.filter(({ name }) => name !== listName).map(({ name, value }) => ({ name, value }));
  return {
    own: tags
      .filter(({ name }) => !listed.has(name))
      .map((tag) => (list && isRenamed(tag) ? restored(tag) : tag)),
    added: tags.filter(({ name }) => listed.has(name)),
  };
}
