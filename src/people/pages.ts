export const pages = {
  people: '/people',
  person: '/people/:id',
  join: '/join',
  links: '/links',
  screenCode: '/tv',
  screen: '/tv/:code',
};
