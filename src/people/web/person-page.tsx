import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { PersonBowling } from '#games/bowling/web/bowler/of-person.tsx';
import { PersonLeagues } from '#games/bowling/web/league/of-person.tsx';
import { PersonRatings } from '#games/checkers/web/ladder/of-person.tsx';
import { PersonMatches } from '#games/checkers/web/of-person.tsx';
import { PersonTournaments } from '#games/checkers/web/tournament/of-person.tsx';
import { useAction, useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { readsAll, runs } from '#web/browser/rights.ts';
import { PersonDocument, type Game } from '#web/generated/graphql.ts';
import { Page } from '#web/ui/page.tsx';
import { EraseDialog } from './erase-dialog.tsx';
import { GrantList } from './grant-list.tsx';
import { peoplePath } from './paths.ts';
import './people.css';
import { PersonTools, type SectionProps } from './person-tools.tsx';
import { p, wording } from './words.ts';

const refreshMs = 15_000;

const sections: Partial<Record<Game, ComponentType<SectionProps>>> = {
  BOWLING: (props) => (
    <>
      <PersonLeagues {...props} />
      <PersonBowling {...props} />
    </>
  ),
  CHECKERS: (props) => (
    <>
      <PersonTournaments {...props} />
      <PersonRatings {...props} />
      <PersonMatches {...props} />
    </>
  ),
};

export default function PersonPage({ id }: { id: string }) {
  const action = useAction();
  // A call of this page's may change anything that it shows.
  const again = `${useTick(refreshMs)} ${String(action.busy)}`;
  const { data, ...source } = useQuery(PersonDocument, { id }, again);
  const { server } = useServer(source.stale);
  const [erasing, setErasing] = useState<string>();
  const person = data?.person;
  const shown = person && server && { person, server, action, again };
  return (
    <Page title={person?.name ?? p.person} class="person" {...{ source, action, wording }}>
      {person === null && (
        <section class="card">
          <p>{p.noSuchPerson}</p>
          {readsAll(server) && (
            <a class="button" href={linkTo(peoplePath)}>
              {p.allPeople}
            </a>
          )}
        </section>
      )}
      {shown && (
        <>
          <PersonTools {...shown} onErase={() => setErasing(person.name)} />
          {server.games.map((game) => {
            const Section = sections[game];
            return Section && <Section key={game} {...shown} />;
          })}
          {runs(server) && !server.open && (
            <section class="card">
              <h2>{p.theirLinks}</h2>
              <GrantList {...{ server, action, again }} person={person.id} />
            </section>
          )}
        </>
      )}
      {erasing && (
        <EraseDialog name={erasing} person={id} action={action} onClose={() => setErasing(undefined)} />
      )}
    </Page>
  );
}
