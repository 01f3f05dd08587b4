import { useState } from 'preact/hooks';
import { useJoining } from '#people/web/joining.ts';
import { useAction, useQuery, useServer } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { isFull, runs } from '#web/browser/rights.ts';
import { tokenKeptFor } from '#web/browser/secret.ts';
import { EnterArenaDocument, OwnCharacterDocument, type Fighter } from '#web/generated/graphql.ts';
import { Field, Form, Toggles } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import { arenaPath } from '../entities.ts';
import { ownCharacter } from './own.ts';
import './play.css';
import { common } from '#web/words.ts';
import { g, t, wording } from '../words.ts';

interface Entering {
  readonly name: string;
  readonly fighter: Fighter;
}

const fighters: readonly Fighter[] = ['MELEE', 'RANGED'];

export default function EnterPage({ id: arena }: { id: string }) {
  const { server, ...source } = useServer();
  const action = useAction();
  const [fighter, setFighter] = useState<Fighter>('MELEE');
  const earlier = useQuery(OwnCharacterDocument, { arena, id: ownCharacter(arena) ?? '' }).data?.arena
    .character;
  const admitted = runs(server) || (server?.grant?.kind === 'ENTRY' && server.grant.place === arena);
  const play = linkTo(arenaPath(arena, 'play'));
  const item = `placar.joining ${location.pathname}`;
  const enter = useJoining(action, item, admitted, async (intention, entry: Entering) => {
    const { character, grant } = (await intention.mutate(EnterArenaDocument, { arena, ...entry })).enterArena;
    return `${play}#${new URLSearchParams({ as: character.id, ...grant }).toString()}`;
  });

  // A device plays one character, so that scanning again is no way round a death. Staff may enter many.
  const returning = earlier && !runs(server) && tokenKeptFor(arenaPath(arena, 'play'));
  const full = isFull(server) && !action.busy;
  return (
    <Page title={t.arena(arena)} class="enter" {...{ source, action, wording }}>
      {server && (
        <section class="card">
          {earlier && (
            <a class="button primary wrap" href={play}>
              {g.goOn(earlier.name)}
            </a>
          )}
          {returning ? null : !admitted || full ? (
            <p>{full ? g.codeFull : g.needsCode}</p>
          ) : (
            <Form onSend={(value) => enter({ name: value('name'), fighter })}>
              <Field label={common.yourName} name="name" required pattern=".*\S.*" autocomplete="nickname" />
              <Toggles
                options={fighters}
                chosen={fighter}
                textOf={(each) => t.kinds[each]}
                onChoose={setFighter}
              />
              <p class="muted">{g.reaches[fighter]}</p>
              <button class={earlier ? '' : 'primary'}>{g.enter}</button>
            </Form>
          )}
        </section>
      )}
    </Page>
  );
}
