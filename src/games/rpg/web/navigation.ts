import { pages } from '../pages.ts';
import { pathTo } from '#contract/page-path.ts';
import { holding, isFull, readsAll, runs } from '#web/browser/rights.ts';
import { tokenKeptFor } from '#web/browser/secret.ts';
import { OwnCharacterDocument } from '#web/generated/graphql.ts';
import type { Navigation } from '#web/navigation/navigation.ts';
import { ownCharacter } from './play/own.ts';
import { g, t } from './words.ts';

const navigation: Navigation<keyof typeof pages> = {
  title: t.combat,
  links: (server) => [(!server.privateReads || readsAll(server)) && { path: pages.arenas, text: t.arenas }],
  starts: runs,
  fullScreen: ['arena', 'arenaTv', 'play'],
  resume: {
    enter(arena, { server }) {
      const admits = server.grant?.kind === 'ENTRY' && server.grant.place === arena && !isFull(server);
      const isDue = admits && !tokenKeptFor(pathTo(pages.play, arena));
      return isDue ? { path: pathTo(pages.enter, arena), text: g.enter, detail: t.arena(arena) } : undefined;
    },
    async play(arena, { server, query }) {
      const held = holding(server, (place) => place === arena);
      const id = held && (held.seat ?? ownCharacter(arena));
      const character = id && (await query(OwnCharacterDocument, { arena, id })).arena.character;
      return character
        ? { path: pathTo(pages.play, arena), text: character.name, detail: t.arena(arena) }
        : undefined;
    },
    async arena(arena, { server, query }) {
      const { place, seat: id } = server.grant ?? {};
      if (place !== arena) return undefined;
      const path = pathTo(pages.arena, arena);
      if (!id) return { path, text: t.arena(arena) };
      const { character } = (await query(OwnCharacterDocument, { arena, id })).arena;
      return character ? { path, text: character.name, detail: t.arena(arena) } : undefined;
    },
  },
};

export default navigation;
