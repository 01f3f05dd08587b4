export const pages = {
  desk: '/desk',
  wall: '/lanes',
  screen: '/lanes/:alley',
  keypad: '/lanes/:alley/keypad',
  bowler: '/bowlers/:name',
  leagues: '/leagues',
  league: '/leagues/:id',
  leagueTv: '/leagues/:id/tv',
};
