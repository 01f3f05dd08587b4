const endings: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (place: number) =>
  `${place}${endings[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;

export default {
  bearers: { sitter: 'Seats at tables' },
  played: {
    tables: 'Tables',
    statuses: { OPEN: 'Waiting for players', PLAYING: 'In play', OVER: 'Over', ABANDONED: 'Abandoned' },
    left: 'Left the game',
    placed: (place: number, of: number) => `${ordinal(place)} of ${of}`,
    tied: (place: number, of: number) => `Tied ${ordinal(place)} of ${of}`,
    against: 'with',
    change: 'Change in rating',
    open: 'Open',
    openTable: (game: string, code: string) => `Open the table ${code} of ${game}`,
  },
  general: {
    section: 'Other games',
    play: 'Play',
    ladder: 'Ladder',
    inspector: 'Inspector',
    noPages: 'This game has no page on this server.',
    nobodyRated: 'Nobody has a rating in this game yet.',
  },
};
