import { hash } from 'node:crypto';

/** Choices that depend only on the seed and on `name`, so that one actor's timing never alters another's. */
export function randomFor(seed, name) {
  let draws = 0;
  const fraction = () => hash('sha1', `${seed} ${name} ${draws++}`, 'buffer').readUInt32BE() / 2 ** 32;
  const between = (least, most) => least + Math.floor(fraction() * (most - least + 1));
  return {
    between,
    chance: (probability) => fraction() < probability,
    pick: (items) => items[between(0, items.length - 1)],
    shuffle: (items) =>
      items
        .map((item) => ({ item, place: fraction() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
