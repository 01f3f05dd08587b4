export const pages = {
  desk: '/desk',
  wall: '/lanes',
  screen: '/lanes/:alley',
  keypad: '/lanes/:alley/keypad',
  waiting: '/waiting',
  reports: '/reports',
  bowler: '/bowlers/:name',
  leagues: '/leagues',
  league: '/leagues/:id',
  leagueTv: '/leagues/:id/tv',
};
