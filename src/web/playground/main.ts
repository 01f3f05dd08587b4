import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { examplesFor } from './examples.ts';
import { fetcher, post } from './fetcher.ts';
import './page.css';
import { storage } from './storage.ts';

interface QueryFields {
  data?: { __type: { fields: { name: string }[] } };
}

/** Undefined where the server will not say, as when it wants a key first. */
async function queryFields(): Promise<string[] | undefined> {
  try {
    const { data } = (await post({ query: '{ __type(name: "Query") { fields { name } } }' })) as QueryFields;
    return data?.__type.fields.map(({ name }) => name);
  } catch {
    return undefined;
  }
}

async function show(): Promise<void> {
  const defaultTabs = (await examplesFor(await queryFields())).map((query) => ({ query }));
  const container = document.getElementById('playground');
  if (!container) throw new Error('The page has no element for the playground.');
  createRoot(container).render(
    createElement(
      GraphiQL,
      { fetcher, storage, shouldPersistHeaders: false, defaultTabs, defaultQuery: '' },
      createElement(GraphiQL.Logo, null, createElement('a', { href: '/', className: 'home' }, '← Placar')),
    ),
  );
}

if (document.getElementById('too-old')?.hidden) void show();
