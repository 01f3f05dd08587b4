export default {
  variation: 'Variation',
  promote: 'Make main line',
  promoted: 'This is now the main line.',
  prune: 'Delete from here',
  pruned: (move: string) => `Deleted from ${move} on.`,
  replaced: 'The new position replaced the moves.',
  full: (most: number) => `The study board holds ${most} moves. Delete some to go on.`,
  unreadMove: (move: string) => `The link’s move ${move} cannot be played, so its line ends before it.`,
};
