import type { Module } from '#api/module.ts';
import { erasureHandler } from './erasure/handler.ts';
import { erasureKind } from './erasure/kind.ts';
import { eraseName, erasePerson, ErasureResolver } from './erasure/resolver.ts';
import { grantKind } from './grant/kind.ts';
import { grantMutations } from './grant/mutations.ts';
import { CallerResolver, GrantRecordResolver, GrantResolver } from './grant/resolver.ts';
import { noticeHandler } from './notices/handler.ts';
import { noticeKind } from './notices/kind.ts';
import { pages } from './pages.ts';
import { personData } from './person/download.ts';
import { personKind } from './person/kind.ts';
import { personMutations } from './person/mutations.ts';
import { PersonResolver } from './person/resolver.ts';
import { ratingKind } from './ratings/kind.ts';

export const people: Module = {
  name: 'people',
  shared: true,
  kinds: [
    { kind: personKind },
    { kind: grantKind },
    { kind: noticeKind },
    { kind: erasureKind },
    { kind: ratingKind },
  ],
  resolvers: [PersonResolver, GrantResolver, GrantRecordResolver, CallerResolver, ErasureResolver],
  mutations: () => ({ ...personMutations, ...grantMutations, erasePerson, eraseName }),
  pages,
  endpoints: [personData],
  handlers: (engine, { eraser }) => [noticeHandler(engine), erasureHandler(engine, eraser)],
};
