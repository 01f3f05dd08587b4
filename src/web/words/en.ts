import type { Known, SharedCode } from '#contract/refusal.ts';
import type { SharedRow } from '#contract/shared-refusals.ts';
import type { WordsFor } from '#contract/wording.ts';
import type { refuse as people } from '#people/refusals.ts';

/** What any page may meet. `no-answer` is the client's. */
type Row = SharedRow | ReturnType<typeof people.noPerson> | Known<'UNAVAILABLE', 'no-answer', object>;
type Barred =
  | 'place'
  | 'occupant'
  | 'uninvited-sitter'
  | 'read-only'
  | 'seat'
  | 'person'
  | 'no-member'
  | 'members'
  | 'invitation'
  | 'uninvited'
  | 'no-entry'
  | 'open';

export default {
  common: {
    home: 'Placar: home',
    menu: 'Menu',
    firstPage: 'Home',
    toFirstPage: 'Go to the home page',
    ownGames: 'Your games',
    start: 'Start a game',
    hello: (name: string) => `Hello, ${name}`,
    welcome: 'See what is being played. To play, scan a game’s code or ask the front desk for a link.',
    noPage: 'Page not found',
    nothingHere: 'There is no page at this address.',
    checkAddress: 'Check that it was typed or copied whole, or ask for the link again.',
    askForAnother: 'The front desk can give you a link for this page.',
    linksElsewhere: 'The links on this device are for other pages.',
    stale: 'No connection. What you see may be out of date. Reconnecting…',
    sending: 'Sending…',
    close: 'Close',
    cancel: 'Cancel',
    save: 'Save',
    saved: 'Saved',
    undo: 'Undo',
    undone: 'Undone',
    remove: 'Remove',
    restore: 'Restore',
    deleted: 'Deleted',
    nothingDeleted: 'Nothing has been deleted.',
    untilIdIsUsed: 'Each can be restored until its address is used again.',
    deletedThere: (name: string) =>
      `The deleted “${name}” has this short name. If you use it again, that one can no longer be restored.`,
    looksLike: (name: string, like: string) => `“${name}” looks like “${like}”. Is it the same?`,
    share: 'Share',
    copy: 'Copy link',
    copied: 'Copied',
    qr: 'QR code',
    typeIt: 'On a TV, type:',
    shareToTv: 'For a TV, the desk presses Share on its own device. That gives a short address to open here.',
    tv: 'TV',
    validUntil: (time: string) => `Anyone with this link can use it until ${time}.`,
    key: 'Operator key',
    keyHint: 'It is kept on this device only.',
    enter: 'Enter',
    wrongKey: 'That key is not valid here.',
    youAre: (who: string) => `You are: ${who}`,
    holders: {
      OPERATOR: 'Operator',
      DESK: 'Front desk',
      READER: 'Viewer',
      INVITATION: 'Invited',
      NOBODY: 'Visitor',
      player: 'Player',
    },
    rights: {
      OPERATOR: 'This device has the operator key, and can do everything.',
      DESK: 'This device runs games and people, and hands out links.',
      READER: 'This device can see everything that its link is for, and change nothing.',
      INVITATION: 'This link lets a newcomer register.',
      NOBODY: 'This device has no link. The front desk hands them out.',
      player: 'This device has a link for one game, lane or arena.',
    },
    playsAs: (name: string) => `It plays as ${name}.`,
    myPage: 'My page',
    leaveLink: 'Leave this link',
    visiting: 'This link serves only this page, because the device has another holder.',
    keepLink: 'Keep it on this device',
    signOut: 'Sign out',
    signOutSure:
      'This device forgets its key and all its links, in every tab. You will need them again to get back in.',
    previousPage: 'Previous page',
    playground: 'API playground',
    name: 'Name',
    print: 'Print',
    edit: 'Edit',
    editOf: (name: string) => `Edit ${name}`,
    decline: 'Decline',
    watch: 'Watch',
    nextPage: 'Next page',
    done: 'Done',
    yourName: 'Your name',
    doubleTap: 'A double tap counts once. If you meant two, tap again.',
    stillSending: 'A tap was not counted, because the one before it was still being sent.',
    unanswered: 'The page was closed before your last tap was answered. Check whether it counted.',
    failed: 'Something went wrong. Try again.',
  },

  refusals: {
    BAD_USER_INPUT: ({ min, max, field = '' }) =>
      /name|team|member|guild|note|label/i.test(field)
        ? 'A name takes 1 to 60 characters.'
        : min !== undefined && max !== undefined
          ? `That value must be from ${min} to ${max}.`
          : 'That is not a valid entry.',
    identifier: 'An id takes 1 to 64 plain letters, digits, - or _, with no spaces or accents.',
    'unreadable-name': 'Others could not read that name: it is blank, or has hidden marks. Type it afresh.',
    NOT_FOUND: 'That could not be found.',
    ALREADY_EXISTS: 'That is already there.',
    IN_USE: 'That has results, so it cannot be removed.',
    LIMIT_EXCEEDED: 'There is no room for more.',
    STALE: 'The game had moved on, so that was not counted.',
    'changed-meanwhile':
      'Another device changed this meanwhile, so nothing was saved. Check it, and try again.',
    UNAUTHENTICATED: 'This needs a link from the front desk, or the operator key.',
    expired: 'Your link has expired. Ask for a new one.',
    revoked: 'Your link has been revoked. Ask the front desk for a new one.',
    wrong: 'Your link or key is not valid here. Check that it was copied whole, or ask for a new one.',
    FORBIDDEN: 'Your link does not allow this.',
    'earlier-party': 'Your link was for an earlier party. Ask the front desk for a new one.',
    deleted: 'Your link was for something that has since been deleted. Ask for a new one.',
    operator: 'Only the front desk can do this.',
    key: 'Only the operator can do this, with the key.',
    naming: 'Only the front desk and the person themself can say whose a game is.',
    'no-person': 'That person is no longer registered.',
    unreadable: 'This game has stopped, because its record cannot be read. Tell the front desk.',
    'no-answer': 'The server did not answer. Try again.',
  } satisfies WordsFor<Row, 'missing' | 'left' | Barred | 'too-large', Exclude<SharedCode, 'BAD_USER_INPUT'>>,
};
