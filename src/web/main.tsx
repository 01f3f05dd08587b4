import { render, type ComponentType } from 'preact';
import { language } from './client/language.ts';
import './ui/theme.css';
import './ui/controls.css';

/** Each page is loaded by itself, and is given the one parameter of its path. */
const pages: [RegExp, () => Promise<{ default: ComponentType<{ id: string }> }>][] = [
  [/^\/lanes\/([^/]+)\/keypad$/i, () => import('./bowling/keypad/page.tsx')],
  [/^\/lanes\/([^/]+)$/i, () => import('./bowling/overhead.tsx')],
  [/^\/lanes$/i, () => import('./bowling/wall.tsx')],
  [/^\/matches\/([^/]+)$/i, () => import('./checkers/page.tsx')],
  [/^\/bowlers\/([^/]+)$/i, () => import('./bowling/bowler/page.tsx')],
  [/^\/arenas\/([^/]+)$/i, () => import('./rpg/page.tsx')],
  [/^/, () => import('./home/page.tsx')],
];

const root = document.documentElement;
root.lang = language;
const theme = new URLSearchParams(location.search).get('theme');
if (theme === 'dark' || theme === 'light') root.dataset.theme = theme;

// A new token in the fragment needs a new connection.
addEventListener('hashchange', () => location.reload());

async function show(): Promise<void> {
  const path = location.pathname.replace(/\/$/, '');
  const [pattern, load] = pages.find(([each]) => each.test(path)) ?? [];
  const app = document.getElementById('app');
  if (!pattern || !load || !app) return;
  const { default: Page } = await load();
  render(<Page id={decodeURIComponent(pattern.exec(path)?.[1] ?? '')} />, app);
}

// The server may have gone, or been upgraded, between the page and its script.
// A reload while it is away would leave a screen on the browser's error page for good.
show().catch(() =>
  setInterval(() => {
    fetch('/healthz').then(
      ({ ok }) => ok && location.reload(),
      () => undefined,
    );
  }, 5000),
);
