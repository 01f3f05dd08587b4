import { useContext, useState } from 'preact/hooks';
import { useServer, useTick } from '../browser/hooks.ts';
import { linkTo, otherLanguages } from '../browser/language.ts';
import { runs, type Server } from '../browser/rights.ts';
import { stored } from '../browser/storage.ts';
import { SectionLinks } from '../navigation/links.tsx';
import { OwnGames, useOwnGames } from '../navigation/own-games.tsx';
import { groupsOf, isServed } from '../navigation/site.ts';
import { Toggles } from '../ui/form.tsx';
import { GamePart, Shown } from '../ui/game-parts.tsx';
import { KeyForm } from '../ui/key-form.tsx';
import { Page } from '../ui/page.tsx';
import { common, sharedWording } from '../words.ts';
import './home.css';

const startItem = 'placar.start';

/** One game's way to start at a time. A device remembers which, as most venues have a main one. */
function Start({ server }: { server: Server }) {
  const { sections } = useContext(Shown);
  const offered = sections.filter((section) => isServed(section, server) && section.starts?.(server));
  const [game, setGame] = useState(() => stored('localStorage', startItem));
  const chosen = offered.find((each) => each.game === game) ?? offered[0];
  if (!chosen?.game) return null;
  return (
    <section class="card start">
      <h2 class="wrap">{server.person && !runs(server) ? common.hello(server.person.name) : common.start}</h2>
      {offered.length > 1 && (
        <Toggles
          options={offered.map(({ title }) => title)}
          chosen={chosen.title}
          onChoose={(title) =>
            setGame(stored('localStorage', startItem, offered.find((each) => each.title === title)?.game))
          }
        />
      )}
      <GamePart key={chosen.game} game={chosen.game} slot="start" props={{ server }} />
    </section>
  );
}

/** Each part of the site, with its pages and what is being played in it. */
function Sections({ server }: { server: Server }) {
  return (
    <div class="panels">
      {useContext(Shown).sections.flatMap((section) =>
        groupsOf(section, server).map(
          ({ title, links, note }) =>
            (links.length > 0 || note) && (
              <section key={title} class="card">
                <h2 class="wrap">{title}</h2>
                {note && <p class="muted">{note}</p>}
                <SectionLinks {...{ title, links }} />
                {section.game && <GamePart game={section.game} slot="home" props={{ server }} />}
              </section>
            ),
        ),
      )}
    </div>
  );
}

/** A private server tells a stranger nothing, and so gives no `server`. */
function Welcome({ server }: { server: Server | undefined }) {
  const { sections } = useContext(Shown);
  const games = useOwnGames(server, useTick(30_000));
  // The games go on top, so nothing is drawn that they would push from under a finger.
  if (!games) return null;
  // A developer's game is started on its own pages, and may have no front desk.
  const onlyOwn = server !== undefined && !sections.some((each) => each.game && isServed(each, server));
  const starts = !onlyOwn && (runs(server) || Boolean(server?.person));
  const isStranger = !server || server.caller === 'NOBODY';
  return (
    <>
      <div class="lead" data-slight={(!starts && games.length === 0) || undefined}>
        <OwnGames games={games} />
        {server && starts && <Start server={server} />}
        {isStranger && !onlyOwn && games.length === 0 && (
          <p class="welcome">{server ? common.welcome : sharedWording.UNAUTHENTICATED}</p>
        )}
      </div>
      {server && <Sections server={server} />}
      <footer>
        <div class="section-links">
          {otherLanguages.map(({ tag, name }) => (
            <a key={tag} lang={tag} href={linkTo('/', { lang: tag })}>
              {name}
            </a>
          ))}
          <a href="/graphql">{common.playground}</a>
        </div>
        {isStranger && <KeyForm />}
      </footer>
    </>
  );
}

export default function Home() {
  const { server, stale, refusal } = useServer(useTick(5000));
  // A game's link serves only its own page, so its holder comes here with none.
  const lacksLink = refusal?.details.reason === 'missing';
  return (
    <Page title="Placar" class="home" source={{ stale, refusal: lacksLink ? undefined : refusal }}>
      {(lacksLink || server) && <Welcome server={server} />}
    </Page>
  );
}
