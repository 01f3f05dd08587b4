import { pages } from '../pages.ts';
import { pathTo } from '#contract/page-path.ts';
import { holding, readsAll, runs } from '#web/browser/rights.ts';
import { OwnCharacterDocument } from '#web/generated/graphql.ts';
import type { Navigation } from '#web/navigation/site.ts';
import { ownCharacter } from './play/own.ts';
import { t } from './words.ts';

const navigation: Navigation<keyof typeof pages> = {
  title: t.combat,
  links: (server) => [(!server.privateReads || readsAll(server)) && { path: pages.arenas, text: t.arenas }],
  starts: runs,
  fullScreen: ['arena', 'arenaTv', 'play'],
  resume: {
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
