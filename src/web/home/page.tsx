import { useServer, useTick } from '../browser/hooks.ts';
import { linkTo, otherLanguages } from '../browser/language.ts';
import { PeopleLinks } from '#people/web/home-links.tsx';
import { GameParts } from '../ui/game-parts.tsx';
import { KeyForm } from '../ui/key-form.tsx';
import { Page } from '../ui/page.tsx';
import { common } from '../words.ts';
import './home.css';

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
      <div class="panels">{server && <GameParts slot="home" props={{ server }} />}</div>
      <footer>
        <a class="button" href="/graphql">
          {common.playground}
        </a>
        {server?.caller === 'NOBODY' && <KeyForm />}
      </footer>
    </Page>
  );
}
