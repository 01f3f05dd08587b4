import type { ComponentType } from 'preact';
import { BowlingPanel } from '#games/bowling/web/home-panel.tsx';
import { CheckersPanel } from '#games/checkers/web/home-panel.tsx';
import { useServer, useTick } from '../browser/hooks.ts';
import { linkTo, otherLanguages } from '../browser/language.ts';
import type { Server } from '../browser/rights.ts';
import type { Game } from '../generated/graphql.ts';
import { PeopleLinks } from '#people/web/home-links.tsx';
import { RpgPanel } from '#games/rpg/web/home-panel.tsx';
import { KeyForm } from '../ui/key-form.tsx';
import { Page } from '../ui/page.tsx';
import { common } from '../words.ts';
import './home.css';

const panels: Partial<Record<Game, ComponentType<{ server: Server }>>> = {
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
      bar={otherLanguages.map(({ tag, name }) => (
        <a key={tag} href={linkTo('/', { lang: tag })}>
          {name}
        </a>
      ))}
    >
      {server && <PeopleLinks server={server} />}
      <div class="panels">
        {server?.games.map((game) => {
          const Panel = panels[game];
          return Panel && <Panel key={game} server={server} />;
        })}
      </div>
      <footer>
        <a class="button" href="/graphql">
          {common.playground}
        </a>
        {server?.caller === 'NOBODY' && <KeyForm />}
      </footer>
    </Page>
  );
}
