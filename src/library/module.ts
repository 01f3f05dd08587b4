import type { Module } from '#api/module.ts';
import { ticketKind } from './table/ticket.ts';

/** What all developers' games share. No game can have its name. */
export const ownGames: Module = {
  name: 'own-games',
  shared: true,
  kinds: [{ kind: ticketKind }],
  resolvers: [],
};
