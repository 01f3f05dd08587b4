export const pages = {
  people: '/people',
  person: '/people/:id',
  join: '/join',
  links: '/links',
  screen: '/tv/:code',
};
