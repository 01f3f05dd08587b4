export const pages = {
  match: '/matches/:id',
  retry: '/matches/:id/retry',
  lobby: '/lobby',
  ladder: '/ladder',
  archive: '/archive',
  study: '/study',
  tournaments: '/tournaments',
  tournament: '/tournaments/:id',
  tournamentTv: '/tournaments/:id/tv',
};
