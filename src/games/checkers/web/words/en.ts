import type { PageWords } from '#web/browser/refusals.ts';
import type { BoardMoveFragment, Ending, Side, Variant } from '#web/generated/graphql.ts';
import type { refuse as lobby } from '../../lobby/refusals.ts';
import type { MoveRule } from '../../match/rules/moves/move-rule.ts';
import type { refuse as match, RefusedMove, refuseFen, refuseWritten } from '../../match/rules/refusals.ts';
import type { AssumptionDetails, ProblemDetails, Wordings } from '../../pdn/reasons.ts';
import type { Broken } from '../match/broken.ts';
import engines from './engines/en.ts';
import tournament from './tournament/en.ts';

// These reasons go by the words for their code.
type MatchByCode = 'same-person' | 'rated' | 'tournament' | 'imported' | 'in-play';

/** `moveRules` words a move that breaks a rule, and a page always gives a capture's whole path. */
type OfMoves = 'NOT_YOUR_TURN' | 'ILLEGAL_MOVE' | 'CAPTURE_REQUIRED' | 'AMBIGUOUS_MOVE';
type Written =
  typeof refuseFen | typeof refuseWritten | Pick<typeof match, 'illegalMove' | 'captureRequired'>;

const variants = {
  HOUSE: 'House rules',
  ENGLISH: 'English',
  BRAZILIAN: 'Brazilian',
  RUSSIAN: 'Russian',
  INTERNATIONAL: 'International',
} satisfies Record<Variant, string>;
const sides = { BLACK: 'Black', WHITE: 'White' };
const results = { BLACK_WON: 'Black wins', WHITE_WON: 'White wins', DRAW: 'Draw', NO_RESULT: 'No result' };
const rules = (variant: string) => variants[variant as Variant];

export default {
  /** What the list of links calls them. */
  links: {
    CHECKERS: {
      whole: 'Both sides',
      seat: (name: string) => (name === 'BLACK' ? 'Black' : name === 'WHITE' ? 'White' : name),
    },
    TOURNAMENT: { whole: 'Organiser' },
  },
  /** What an erasure finds. */
  bearers: {
    player: 'Checkers matches',
    tag: 'Tags of matches',
    entrant: 'Entries in tournaments',
    tournament: 'Names of tournaments',
  },
  general: {
    checkers: 'Checkers',
    variants,
    sides,
    computer: (level: number) => `Computer, level ${level}`,
    board: 'Board',
    keys: 'Arrow keys go from square to square. Enter picks a piece, then its square. Escape puts it back.',
    piece: (side: Side, king: boolean) => `${side === 'BLACK' ? 'black' : 'white'} ${king ? 'king' : 'man'}`,
    pieces: (count: number) => (count === 1 ? '1 piece' : `${count} pieces`),
    empty: 'empty',
    movable: 'can move',
    target: 'move here',
    played: (side: string, { from, to, captured, crowned }: BoardMoveFragment) =>
      `${side}: ${from} to ${to}${captured.length > 0 ? `, taking ${captured.join(', ')}` : ''}${crowned ? ', crowned' : ''}.`,
    toMove: (side: string) => `${side} to move`,
    yourMove: 'Your move',
    mustCapture: 'You must capture.',
    mustTake: (count: number) => `You must take the most pieces: ${count}.`,
    pickMarked: 'Pick one of the marked pieces.',
    blocked: 'That piece is blocked. The marked pieces can move.',
    watching: 'You are watching.',
    cannotPlay: 'You are watching. To play, take a side or use a side’s link.',
    over: 'The match is over, so no piece moves.',
    earlier: 'The board shows an earlier position.',
    lookingBack: 'This is an earlier position. Go to the latest one to move.',
    which: 'Which capture?',
    takes: (squares: string) => `takes ${squares}`,
    stopsEarly: 'and stops there',
    results,
    endings: {
      ABORTED: () => 'The match was called off, and nobody lost.',
      FORFEIT: (loser: string) => `${loser} forfeited.`,
      ADJUDICATED: () => 'The organiser gave the result.',
      AGREEMENT: () => 'Both sides agreed.',
      MOVE_LIMIT: () => 'Too many moves made no progress.',
      NO_MOVES: (loser: string) => `${loser} cannot move.`,
      NO_PIECES: (loser: string) => `${loser} has no pieces left.`,
      RECORDED: () => 'As recorded.',
      REPETITION: () => 'The same position came up three times.',
      RESIGNATION: (loser: string) => `${loser} resigned.`,
      TIME: (loser: string) => `${loser} ran out of time.`,
    } satisfies Record<Ending, unknown>,
    offerDraw: 'Offer a draw',
    offers: (side: string) => `${side} offers a draw.`,
    declined: (side: string) => `${side} declined the draw.`,
    lapsed: (side: string) => `${side} played on, so the offer of a draw has lapsed.`,
    withdrawDraw: 'Withdraw draw',
    accept: 'Accept the draw',
    takeback: 'Takeback',
    asksTakeback: (side: string) => `${side} asks to take a move back.`,
    withdrawTakeback: 'Withdraw takeback',
    declinedTakeback: (side: string) => `${side} declined the takeback.`,
    lapsedTakeback: (side: string) => `${side} played on, so there is no takeback.`,
    grant: 'Allow takeback',
    abort: 'Abort',
    abortAsk: 'The match will end with no result.',
    callOff: 'Call off',
    callOffAsk: 'The match will end for good, with no result, and no rating changes.',
    rematch: 'Rematch',
    offersRematch: (side: string) => `${side} offers a rematch.`,
    declinedRematch: (side: string) => `${side} declined the rematch.`,
    withdrawRematch: 'Withdraw the rematch',
    ownMatch: (name: string) => `Your match with ${name}`,
    toRematch: 'Go to the rematch',
    moveBy: (side: string, time: string) => `${side} forfeits without a first move by ${time}.`,
    rated: 'Rated',
    casual: 'Not rated',
    ratedMatch: 'Rated match.',
    casualMatch: 'Not rated.',
    importedMatch: 'Imported game.',
    noTakebackRated: 'That is why it has no takeback, and cannot be aborted.',
    noTakebackInTournament: 'A tournament’s match has no takeback, and cannot be aborted.',
    notRatedYet: 'Resigning before both have moved changes no rating.',
    noRatingChanged: 'No rating has changed.',
    lobby: 'Lobby',
    ladder: 'Ladder',
    tournament: 'Tournament',
    tournaments: 'Tournaments',
    archive: 'Archive',
    study: 'Study board',
    resign: 'Resign',
    resignAsk: (side: string) => `${side} will lose the match. This cannot be undone.`,
    flip: 'Flip',
    moves: 'Moves',
    noMoves: 'No moves yet.',
    first: 'Starting position',
    previous: 'Previous move',
    next: 'Next move',
    latest: 'Latest position',
    counter: (move: number, all: number, side: string) => `Move ${move} of ${all}, ${side}`,
    playAs: (side: string) => `Play ${side}`,
    playBoth: 'Play both here',
    seat: 'Side',
    whoResigns: 'Who resigns?',
    resigns: (name: string) => `${name} resigns`,
    noneYet: 'No match has been played yet.',
    outcomes: { won: 'Won', lost: 'Lost', playing: 'In play' },
    notMine: (name: string) => `This match is not ${name}'s`,
    notMineSure: 'Their side becomes a guest’s, and keeps its name.',
    takeBack: 'Take the match back',
    importPdn: 'Import PDN',
    noMatches: 'No match is being played.',
    more: 'More matches',
    findOpponent: 'Find an opponent',
    orComputer: 'Or play the computer',
    studyLink: 'Study',
    variant: 'Rules',
    nameOf: (side: string) => `${side}: name`,
    playerOf: (side: string) => `${side}: played by`,
    person: 'A person',
    clock: 'Clock',
    noClock: 'None',
    play: 'Play',
    player: 'Player',
    rating: 'Rating',
    result: 'Result',
  },

  lobby: {
    open: 'Open challenges',
    none: 'Nobody is waiting for a game.',
    make: 'Offer a game',
    stay: 'You will be taken to the board once someone accepts.',
    made: 'Your challenge is open.',
    cancelled: 'The challenge was cancelled.',
    youDeclined: 'You declined the challenge.',
    declined: (name: string) => `${name} declined your challenge.`,
    lapsed: 'Your challenge lapsed, as nobody accepted it in 30 minutes.',
    challengeMe: 'Challenge me',
    aboutCode:
      'A member who scans this code, or opens its link, can challenge you. It does not let them play as you.',
    notListed: 'Not in the list? Ask them to press “Challenge me” in their lobby, and scan the code.',
    against: 'Opponent',
    anyone: 'Anyone',
    ownSide: 'Your side',
    byLot: 'By lot',
    accept: 'Accept',
    acceptOf: (name: string) => `Accept the challenge of ${name}`,
    to: (name: string) => `to ${name}`,
    has: (name: string, side: string) => `${name} has ${side}`,
    who: 'Who is playing?',
    choose: 'Play as them',
    playingAs: (name: string) => `Playing as ${name}`,
    change: 'Someone else',
    needsLink: 'To play here you need a personal link. The front desk hands them out.',
    unchosen: 'Choose someone from the list. The People page registers newcomers.',
  },

  ladder: {
    challenge: 'Challenge',
    challengeOf: (name: string) => `Challenge ${name}`,
    nobody: 'Nobody has played a rated match under these rules yet.',
  },

  archive: {
    games: 'Matches',
    imports: 'Imports',
    opponent: 'Against',
    noImports: 'No import has games to undo or restore.',
    itsGames: 'Its games',
    among: (game: string) => `With ${game}`,
    removed: 'Matches removed one by one',
    wasRemoved: 'The match was removed.',
    wasRestored: 'The match was restored.',
    event: 'Event',
    from: 'From',
    to: 'To',
    any: 'Any',
    search: 'Search',
    download: 'Download all as PDN',
    nothing: 'No finished match fits. Names and events are found by whole words.',
    first: 'First page',
    whoImports: 'Only the front desk and the operator can import games. Give them your PDN file.',
    moves: (count: number) => (count === 1 ? '1 move' : `${count} moves`),
  },

  study: {
    about: 'Move either side. Nothing is stored on the server.',
    noMove: (side: string) => `${side} has no move`,
    ask: 'Ask the computer',
    setUp: 'Set up',
    playFrom: 'Play from here',
    pieces: 'Piece to put down',
    putDown: 'Choose a piece, and tap its squares. A second tap takes it off.',
    badLink: 'The link’s position could not be read.',
    turn: 'To move',
    clear: 'Clear',
  },

  pdn: {
    copy: 'Copy',
    download: 'Download',
    pdnText: 'PDN text',
    pdnFile: 'Or a file',
    encoding: 'The file’s encoding',
    encodings: {
      '': 'Detect it',
      'windows-1252': 'Western European (Windows-1252)',
      'windows-1251': 'Cyrillic (Windows-1251)',
      'koi8-r': 'Cyrillic (KOI8-R)',
      ibm866: 'Cyrillic (DOS 866)',
      'windows-1250': 'Central European (Windows-1250)',
      'iso-8859-2': 'Central European (ISO 8859-2)',
      'windows-1257': 'Baltic (Windows-1257)',
      'windows-1254': 'Turkish (Windows-1254)',
      'windows-1255': 'Hebrew (Windows-1255)',
      gb18030: 'Chinese (GB 18030)',
    },
    checkLetters: 'Check the names in the text. If their letters are wrong, choose another encoding.',
    unreadable: 'That file could not be read.',
    tooLong: 'That is too much to send at once. Split it, or use “placar import-pdn”.',
    detect: 'Find it from the moves',
    import: 'Import',
    imported: (count: number) => `Games imported: ${count}.`,
    skipped: (count: number) => `Already here, and not stored again: ${count}.`,
    goesOn: 'The import goes on. So far:',
    cutOff: 'The import was cut off. Press Import again for the rest, or undo it.',
    undo: 'Undo the import',
    restore: 'Restore the import',
    wasUndone: 'The import was undone.',
    wasRestored: 'The import was restored.',
    inArchive: (count: number) => `Games in the archive: ${count}.`,
    partlyUndone: (removed: number, left: number) =>
      `Partly undone. Games removed: ${removed}. Still in the archive: ${left}.`,
    undoneGames: (count: number) => `Undone. Games removed: ${count}.`,
    notRead: (count: number) => `Not read: ${count}.`,
    sampleName: (name: string) => `A name was read as “${name}”.`,
    problem: (game: number, line: number) => `Game ${game}, line ${line}, was not read:`,
    assumed: (games: readonly number[], more: number) =>
      `Assumed for ${games.length === 1 ? 'game' : 'games'} ${games.join(', ')}${more > 0 ? ` and ${more} more` : ''}:`,
  },

  pdnProblems: {
    NO_GAME: () => 'The text has no game: neither a tag nor a move.',
    NOT_A_TAG: ({ text }) => `“${text}” is not a tag such as [Event "Open"].`,
    NOT_A_MOVE: ({ text }) => `“${text}” is not a move.`,
    OPEN_COMMENT: () => 'A comment opens with { and is never closed.',
    OPEN_VARIATION: () => 'A variation opens with ( and is never closed.',
    STRAY_BRACKET: () => 'A ) closes no variation.',
    TOO_LARGE: ({ limit, max }) => `A game may have ${max} ${limit}, and this one has more.`,
    TAG_TOO_LONG: ({ tag, max }) => `The tag “${tag}” has over ${max} characters.`,
    VARIANT_NOT_PLAYED: ({ tag, value }) =>
      `${tag} “${value}” is not played here. These are: ${Object.values(variants).join(', ')}.${tag === 'Variant' ? ' If it is one of them by another name, choose that one.' : ''}`,
    BAD_FEN: ({ variant }) => `The FEN tag is no position (${rules(variant)}).`,
    BAD_MOVE: ({ variant, side, number, move }) =>
      `${sides[side]}’s move ${number}, ${move}, cannot be played (${rules(variant)}).`,
    TWO_RESULTS: ({ tag, afterMoves }) =>
      `The moves end with ${afterMoves}, but the Result tag says “${tag}”.`,
  } satisfies Wordings<ProblemDetails>,

  pdnAssumptions: {
    VARIANT_GUESSED: ({ variant, fits, of, rivals }) =>
      `No rules are named, so they were guessed from the moves: ${rules(variant)}. Games that fit them: ${fits} of ${of}.` +
      (rivals.length > 0 ? ` As many fit: ${rivals.map(rules).join(', ')}.` : ''),
    VARIANT_TAG_IGNORED: ({ value, variant }) =>
      `The Variant tag says “${value}”, but GameType was followed: ${rules(variant)}.`,
    VARIANT_GIVEN: ({ value, variant }) =>
      `The Variant tag says “${value}”, which is unknown, so your choice was followed: ${rules(variant)}.`,
    RESULT_AGAINST_BOARD: ({ winner }) =>
      `${winner === 'BLACK' ? 'Black' : 'White'} has won in the last position, but the written result is another, and was kept.`,
    BOARD_TURNED: () =>
      'The board was turned round, as PlayStrategy writes English checkers: e3-f4 is 10-14, and P1 is Black.',
    RESULT_INTERPRETED: ({ text, result }) => `The result “${text}” was taken as: ${results[result]}.`,
    RESULT_NOT_UNDERSTOOD: ({ text }) => `The Result tag “${text}” was not understood, and was not used.`,
    RESULT_LIKE_A_MOVE: ({ text }) =>
      `The last ${text} was taken as the result that the Result tag announces, not as a move.`,
    ENDED_BY_REPEATED_TAG: ({ tag }) =>
      `A second “${tag}” tag was taken as the start of the next game, so this one has no moves.`,
    NAME_SHORTENED: ({ name }) => `A name was shortened to “${name}”. Its tag is kept whole.`,
  } satisfies Wordings<AssumptionDetails>,

  /** Why the rules refuse a written move or FEN. */
  pdnRefusals: {
    BAD_USER_INPUT: 'That board has no such square.',
    AMBIGUOUS_MOVE: ({ moves }) => `It could be any of ${moves.join(', ')}. Write its full path.`,
    CAPTURE_REQUIRED: ({ moves }) => `A capture is compulsory: ${moves.join(', ')}.`,
    ILLEGAL_MOVE: (move) =>
      'moves' in move && move.moves.length > 0
        ? `That piece can play ${move.moves.join(', ')}.`
        : 'That piece has no such move.',
    'must-finish': ({ moves }) => `A capture must be finished: ${moves.join(', ')}.`,
    'must-take-most': ({ moves }) => `The capture that takes the most is compulsory: ${moves.join(', ')}.`,
    'light-square': ({ at }) => `${at} is a light square.`,
    'no-piece': ({ at }) => `There is no piece on ${at}.`,
    'opponents-piece': ({ at }) => `The piece on ${at} is the other side’s.`,
    occupied: ({ at }) => `${at} is occupied.`,
    malformed: 'It needs the side to move and each side’s pieces, as in W:W31,K32:B1,2.',
    'empty-board': 'It has no piece.',
    'not-a-square': ({ square }) => `“${square}” is no square that is played on.`,
    'repeated-square': ({ square }) => `It has ${square} twice.`,
    'uncrowned-man': ({ square }) =>
      `The man on ${square} would have been crowned. Write K${square} for a king.`,
  } satisfies PageWords<Written> & Partial<Record<MoveRule, (move: RefusedMove) => string>>,

  /** Each rule as a beginner needs it. The board marks the pieces that can move meanwhile. */
  moveRules: {
    'not-your-turn': () => 'It is the other side’s turn. Wait for their move.',
    'light-square': () => 'Pieces move diagonally, and only on the dark squares.',
    'no-piece': ({ at }) => `There is no piece on ${at}. First pick one of the marked pieces.`,
    'opponents-piece': ({ at }) => `The piece on ${at} is the other side’s. Pick one of the marked pieces.`,
    'same-square': () => 'A piece has to leave its square.',
    occupied: ({ at }) =>
      `${at} is occupied. A piece lands only on an empty square, and captures by jumping.`,
    'not-diagonal': () => 'A piece moves only along a diagonal.',
    'short-king': () => 'Under these rules a king steps one square, or jumps a piece next to it.',
    'too-far': () => 'That is too far. A man steps one square, or jumps a piece next to it.',
    'own-piece': ({ at }) => `Your own piece on ${at} is in the way, and cannot be jumped.`,
    'jumped-twice': ({ at }) => `The piece on ${at} is already taken, and cannot be jumped twice.`,
    'two-pieces': ({ at }) => `The piece on ${at} is in the way. A jump passes over only one piece.`,
    backwards: () => 'A man steps only forwards. Only a king steps back.',
    'backward-capture': () => 'Under these rules a man captures only forwards.',
    'step-in-chain': () => 'A capture goes on only by jumping another piece.',
    'crowning-ends-move': ({ at }) => `A man that reaches the far row is crowned, and stops on ${at}.`,
    'must-capture': () => 'Capturing is compulsory. Jump with one of the marked pieces.',
    'must-finish': ({ at }) => `A capture must be finished, and this one goes on from ${at}.`,
    'must-land-to-go-on': () => 'A king must land where it can go on capturing.',
    'must-take-most': ({ takes, most }) =>
      `You must take the most pieces. That takes ${takes}, and a marked piece can take ${most}.`,
  } as Record<MoveRule, (broken: Broken) => string>,

  matchRefusals: {
    ...engines.engineRefusals,
    NOT_FOUND: 'There is no such match. Check the link.',
    removed: 'This imported match was removed from the archive. The front desk can restore it.',
    replaced: 'These moves have been entered again, or taken back. The tournament’s page has the board.',
    'played-here': 'A match that was played here cannot be removed.',
    'no-import': 'There is no such import.',
    MATCH_OVER: 'The match is already over.',
    LIMIT_EXCEEDED: 'That is more than can be taken at once.',
    computer: 'The computer plays that side.',
    'other-position': 'Another move was played first, so your tap did not count.',
    'no-offer': 'That offer no longer stands.',
    'no-move': 'You have no move to take back.',
    'both-moved': 'Both sides have moved, so it is too late to abort.',
    malformed: 'That is not a position in FEN, such as W:W31,K32:B19,20.',
    'empty-board': 'Put at least one piece on the board.',
    'uncrowned-man': ({ square }) => `The man on ${square} would have been crowned. Make it a king.`,
    'not-a-square': ({ square }) => `${square} is not a playable square under these rules.`,
    'repeated-square': ({ square }) => `The position has ${square} twice.`,
    'in-match': 'The computer gives you no help until your rated or tournament match has ended.',
  } satisfies PageWords<typeof match | typeof refuseFen, MatchByCode, OfMoves>,

  lobbyRefusals: {
    'no-challenge': 'That challenge has lapsed, or was cancelled.',
    'challenge-taken': 'That challenge has just been accepted.',
    'same-person': 'You cannot play against yourself.',
    'own-challenges': ({ limit }) => `You have ${limit} challenges open. Cancel one first.`,
    'lobby-full': 'The lobby is full. Accept one of its challenges.',
  } satisfies PageWords<typeof lobby, 'others-challenge'>,

  archiveRefusals: {
    BAD_USER_INPUT: 'A player or an event needs a letter or a digit, and a date a year of four digits.',
  } satisfies PageWords<never>,

  engines: engines.engines,
  ...tournament,
};
