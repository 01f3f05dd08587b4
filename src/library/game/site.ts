import { fileURLToPath } from 'node:url';
import type { Module } from '#api/module.ts';
import type { Checked } from './check.ts';

/** What the server is to serve at /NAME/. */
export const siteOf = ({ pages, table }: Checked): Module['site'] => ({
  folder: pages && fileURLToPath(pages.href),
  tables: table !== undefined,
});
