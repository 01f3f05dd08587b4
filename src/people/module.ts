import type { Module } from '#api/module.ts';
import { erasureHandler } from './erasure/handler.ts';
import { erasureKind, erasurePolicy } from './erasure/kind.ts';
import { ErasureResolver } from './erasure/resolver.ts';
import { grantKind, grantPolicy } from './grant/kind.ts';
import { CallerResolver, GrantResolver } from './grant/resolver.ts';
import { noticeHandler } from './notices/handler.ts';
import { noticeKind, noticePolicy } from './notices/kind.ts';
import { pages } from './pages.ts';
import { apiPaths, routes } from './person/download.ts';
import { personKind, personPolicy } from './person/kind.ts';
import { PersonResolver } from './person/resolver.ts';

export const people: Module = {
  name: 'people',
  shared: true,
  kinds: [
    { kind: personKind, policy: personPolicy },
    { kind: grantKind, policy: grantPolicy },
    { kind: noticeKind, policy: noticePolicy },
    { kind: erasureKind, policy: erasurePolicy },
  ],
  resolvers: [PersonResolver, GrantResolver, CallerResolver, ErasureResolver],
  pages,
  routes,
  apiPaths,
  handlers: (engine, eraser) => [noticeHandler(engine), erasureHandler(engine, eraser)],
};
