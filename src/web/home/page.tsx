import type { ComponentType } from 'preact';
import { BowlingPanel } from '../bowling/home-panel.tsx';
import { CheckersPanel } from '../checkers/home-panel.tsx';
import { useServer, useTick } from '../client/hooks.ts';
import { words } from '../client/language.ts';
import { keepKey, secret } from '../client/secret.ts';
import type { Game } from '../generated/graphql.ts';
import { RpgPanel } from '../rpg/home-panel.tsx';
import { KeyForm } from '../ui/key-form.tsx';
import { Page } from '../ui/page.tsx';
import { common } from '../ui/words.ts';
import './home.css';

const t = words({
  en: {
    playground: 'API playground',
    operator: 'This device is the front desk.',
    wrong: 'That key is not valid here.',
    other: 'Português',
  },
  pt: {
    playground: 'Playground da API',
    operator: 'Este aparelho é a recepção.',
    wrong: 'Essa chave não vale aqui.',
    other: 'English',
  },
});

const panels: Partial<Record<Game, ComponentType>> = {
  BOWLING: BowlingPanel,
  CHECKERS: CheckersPanel,
  RPG: RpgPanel,
};

export default function Home() {
  const { server, ...source } = useServer(useTick(5000));
  return (
    <Page
      title="Placar"
      class="home"
      source={source}
      bar={<a href={`?lang=${words({ en: 'pt-BR', pt: 'en' })}`}>{t.other}</a>}
    >
      <div class="panels">
        {server?.games.map((game) => {
          const Panel = panels[game];
          return Panel && <Panel key={game} />;
        })}
      </div>
      <footer>
        <a class="button" href="/graphql">
          {t.playground}
        </a>
        {server?.open === false &&
          (server.caller === 'OPERATOR' ? (
            <p>
              {t.operator} <button onClick={() => keepKey(null)}>{common.forget}</button>
            </p>
          ) : (
            <div>
              {secret && <p role="alert">{t.wrong}</p>}
              <KeyForm />
            </div>
          ))}
      </footer>
    </Page>
  );
}
