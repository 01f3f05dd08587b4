export const pages = {
  arenas: '/arenas',
  arena: '/arenas/:id',
  arenaTv: '/arenas/:id/tv',
  enter: '/arenas/:id/enter',
  play: '/arenas/:id/play',
};
