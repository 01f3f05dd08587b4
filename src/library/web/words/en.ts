export default {
  general: {
    section: 'Other games',
    nobodyRated: 'Nobody has a rating in this game yet.',
  },
};
