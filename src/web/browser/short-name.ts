/** An id for the address bar, from a name. It is empty where the name has no Latin letter or digit. */
export const shortName = (name = '') =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 64) ?? '';
