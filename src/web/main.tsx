import { render } from 'preact';
import { language, loadWords } from './browser/language.ts';
import { fragment, watching } from './browser/secret.ts';
import { watchSecrets } from './browser/sign-in.ts';
import { modules } from './modules.ts';
import { loadSections, pageAt } from './navigation/site.ts';
import { loadParts, Shown } from './ui/game-parts.tsx';
import './styles/theme.css';
import './styles/controls.css';
import './styles/navigation.css';

const home = { name: 'home', load: () => import('./home/page.tsx') };
const missing = { name: 'missing', load: () => import('./navigation/missing-page.tsx') };

const root = document.documentElement;
root.lang = language;
const theme = new URLSearchParams(location.search).get('theme');
if (theme === 'dark' || theme === 'light') root.dataset.theme = theme;

// A new token in the fragment needs a new connection.
addEventListener('hashchange', () => location.reload());

async function show(): Promise<void> {
  const app = document.getElementById('app');
  if (!app || !document.getElementById('too-old')?.hidden) return;
  await loadWords();
  // Only the server knows whether it serves a page's game.
  const isMissing = root.dataset.status === '404';
  const found = isMissing ? undefined : pageAt(modules, location.pathname);
  const { name, load } = found?.page ?? (isMissing ? missing : home);
  const [{ default: Page }, sections, parts] = await Promise.all([
    load({ watching }),
    loadSections(modules),
    loadParts(modules, [name, 'notice', ...(name === 'home' ? ['start'] : [])]),
  ]);
  const section = sections.find(({ pages }) => pages === found?.section.pages);
  watchSecrets();
  render(
    <Shown.Provider value={{ sections, section, page: name, parts }}>
      <Page id={found?.id ?? ''} />
    </Shown.Provider>,
    app,
  );
}

/** The link's fragment has left the address bar, and the page has not used it yet. */
function loadAgain(): void {
  if (String(fragment)) history.replaceState(history.state, '', `#${String(fragment)}`);
  location.reload();
}

// The server may have gone, or been upgraded, between the page and its script.
// A reload while it is away would leave a screen on the browser's error page for good.
show().catch((error: unknown) => {
  console.error(error);
  setInterval(() => {
    fetch('/healthz').then(
      ({ ok }) => ok && loadAgain(),
      () => undefined,
    );
  }, 5000);
});
