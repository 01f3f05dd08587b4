/** The pages that Placar itself has for developers' games. A game's own are at /NAME/. */
export const pages = {
  gameLadder: '/games/:name/ladder',
  gameInspector: '/games/:name/inspector',
};
