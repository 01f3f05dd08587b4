import { render } from 'preact';
import { routes as bowling } from '#games/bowling/web/routes.ts';
import { routes as checkers } from '#games/checkers/web/routes.ts';
import { language, loadWords } from './browser/language.ts';
import type { Route } from './browser/routes.ts';
import { watchSecrets } from './browser/sign-in.ts';
import { routes as people } from '#people/web/routes.ts';
import { routes as rpg } from '#games/rpg/web/routes.ts';
import './styles/theme.css';
import './styles/controls.css';

const routes: Route[] = [
  ...bowling,
  ...checkers,
  ...rpg,
  ...people,
  { pattern: /^/, load: () => import('./home/page.tsx') },
];

const root = document.documentElement;
root.lang = language;
const theme = new URLSearchParams(location.search).get('theme');
if (theme === 'dark' || theme === 'light') root.dataset.theme = theme;

// A new token in the fragment needs a new connection.
addEventListener('hashchange', () => location.reload());

async function show(): Promise<void> {
  const path = location.pathname.replace(/\/$/, '');
  const { pattern, load } = routes.find((each) => each.pattern.test(path)) ?? {};
  const app = document.getElementById('app');
  if (!pattern || !load || !app || !document.getElementById('too-old')?.hidden) return;
  await loadWords();
  const [{ default: Page }, { GameNotices }, { OwnMatch }] = await Promise.all([
    load(),
    import('./ui/page.tsx'),
    import('#games/checkers/web/own-match.tsx'),
  ]);
  const stays = [...bowling, ...rpg].some((each) => each.pattern === pattern);
  watchSecrets();
  render(
    <GameNotices.Provider value={(server) => <OwnMatch {...{ server, stays }} />}>
      <Page id={decodeURIComponent(pattern.exec(path)?.[1] ?? '')} />
    </GameNotices.Provider>,
    app,
  );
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
