import { useTable } from 'placar/react';
import { createElement as h, StrictMode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { chat } from '../game.ts';

const asked = new URLSearchParams(location.search);

function Game() {
  const { view, loading, seating, moves, join, link } = useTable<typeof chat>({ watch: asked.has('tv') });
  useEffect(() => {
    const name = asked.get('name');
    if (name === null) return;
    join({ name: name || undefined }).then(
      () => (document.title += '+joined'),
      ({ code }) => (document.title += `+${code}`),
    );
  }, [join]);
  const sitters = seating?.sitters.map(({ name, connected }) => name + (connected ? '' : ' (away)'));
  return h(
    'main',
    null,
    h('h1', null, loading ? 'loading' : (view?.hand?.slice(-2) ?? 'no seat')),
    h('p', null, sitters?.join()),
    h('output', null, view?.said.join()),
    h('a', { href: link() }, 'link'),
    h('button', { onClick: () => void moves.say({ word: 'rude' }) }, 'rude'),
    h('button', { onClick: () => void moves.say({ word: 'hello' }) }, 'hello'),
  );
}

function Page() {
  const [shown, show] = useState(true);
  return h('div', null, h('button', { onClick: () => show(!shown) }, 'toggle'), shown && h(Game));
}

createRoot(document.body.appendChild(document.createElement('div'))).render(h(StrictMode, null, h(Page)));
