import { render } from 'preact';
import { language, loadWords } from './browser/language.ts';
import { watching } from './browser/secret.ts';
import { watchSecrets } from './browser/sign-in.ts';
import { modules } from './modules.ts';
import { loadParts, Shown } from './ui/game-parts.tsx';
import './styles/theme.css';
import './styles/controls.css';

const pages = modules.flatMap(({ game, pages: own }) => own.map((page) => ({ ...page, game })));
const home = { name: 'home', pattern: /^/, load: () => import('./home/page.tsx'), game: undefined };

const root = document.documentElement;
root.lang = language;
const theme = new URLSearchParams(location.search).get('theme');
if (theme === 'dark' || theme === 'light') root.dataset.theme = theme;

// A new token in the fragment needs a new connection.
addEventListener('hashchange', () => location.reload());

async function show(): Promise<void> {
  const path = location.pathname.replace(/\/$/, '');
  const { name, pattern, load, game } = pages.find((each) => each.pattern.test(path)) ?? home;
  const app = document.getElementById('app');
  if (!app || !document.getElementById('too-old')?.hidden) return;
  await loadWords();
  const [{ default: Page }, parts] = await Promise.all([
    load({ watching }),
    loadParts(modules, [name, 'notice']),
  ]);
  watchSecrets();
  render(
    <Shown.Provider value={{ game, parts }}>
      <Page id={decodeURIComponent(pattern.exec(path)?.[1] ?? '')} />
    </Shown.Provider>,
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
