import { useState } from 'preact/hooks';
import { foldCase, tidyName } from '#contract/names.ts';
import { useJoining } from '#people/web/joining.ts';
import { useAction, useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import { isFull, runs } from '#web/browser/rights.ts';
import { ArenaNamesDocument, EnterArenaDocument, type Fighter } from '#web/generated/graphql.ts';
import { Form, Toggles } from '#web/ui/form.tsx';
import { NewName } from '#web/ui/look-alike.tsx';
import { Page } from '#web/ui/page.tsx';
import { arenaPath } from '../entities.ts';
import { namesOf } from '../names.ts';
import { ownCharacter, useOwnLink } from './own.ts';
import './play.css';
import { common } from '#web/words.ts';
import { g, t, wording } from '../words.ts';

interface Entering {
  readonly name: string;
  readonly fighter: Fighter;
}

const entryWording = { expired: g.codeEnded, revoked: g.codeEnded, UNAUTHENTICATED: g.needsCode };

const fighters: readonly Fighter[] = ['MELEE', 'RANGED'];

export default function EnterPage({ id: arena }: { id: string }) {
  const { server, ...source } = useServer();
  const action = useAction();
  const [fighter, setFighter] = useState<Fighter>('MELEE');
  const { data, refusal } = useQuery(ArenaNamesDocument, { id: arena }, useTick(3000));
  const characters = data?.arena.characters ?? [];
  const own = ownCharacter(arena);
  const earlier = characters.find(({ id }) => id === own);
  const linked = useOwnLink(arena);
  const stranded = earlier && !linked && !runs(server) ? earlier : undefined;
  // Whoever has lost the link to a character may use its name again.
  const taken = namesOf(characters.filter((each) => each !== stranded));
  const admitted = runs(server) || (server?.grant?.kind === 'ENTRY' && server.grant.place === arena);
  const play = linkTo(arenaPath(arena, 'play'));
  const item = `placar.joining ${location.pathname}`;
  const enter = useJoining(action, item, admitted, async (intention, entry: Entering) => {
    const { character, grant } = (await intention.mutate(EnterArenaDocument, { arena, ...entry })).enterArena;
    return `${play}#${new URLSearchParams({ as: character.id, ...grant }).toString()}`;
  });

  function send(name: string): void {
    const namesake = taken.find((each) => foldCase(each) === foldCase(tidyName(name) ?? name));
    // While an entry is on its way, the namesake may be its own character.
    if (namesake === undefined || action.busy) void enter({ name, fighter });
    else action.refuse(ownRefusal(g.nameTaken(namesake)));
  }

  // A device plays one character, so that scanning again makes no second. Staff may enter many.
  const returning = earlier && linked && !runs(server);
  const known = linked !== undefined && (data ?? refusal) !== undefined;
  const goOn = (text: string) => (
    <a class="button primary wrap" href={play}>
      {text}
    </a>
  );
  const full = isFull(server) && !action.busy;
  return (
    <Page
      title={t.arena(arena)}
      class="enter"
      {...{ source, action }}
      wording={{ ...wording, ...entryWording }}
      wayOn={linked && goOn(g.goOnPlaying)}
    >
      {server && known && (
        <section class="card">
          {stranded ? (
            <p class="wrap">{g.linkEnded(stranded.name)}</p>
          ) : (
            earlier && goOn(g.goOn(earlier.name))
          )}
          {!data && linked && goOn(g.goOnPlaying)}
          {returning ? null : !admitted || full ? (
            <p>{full ? g.codeFull : g.needsCode}</p>
          ) : (
            <Form onSend={(value) => send(value('name'))}>
              <NewName
                label={common.yourName}
                name="name"
                autocomplete="nickname"
                others={action.busy ? [] : taken}
              />
              <Toggles
                options={fighters}
                chosen={fighter}
                textOf={(each) => t.kinds[each]}
                onChoose={setFighter}
              />
              <p class="muted">{g.reaches[fighter]}</p>
              <button class={earlier && !stranded ? '' : 'primary'}>{g.enter}</button>
            </Form>
          )}
        </section>
      )}
    </Page>
  );
}
