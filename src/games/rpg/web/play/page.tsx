import { useEffect, useState } from 'preact/hooks';
import { useAction, useServer } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { holding } from '#web/browser/rights.ts';
import { fragment } from '#web/browser/secret.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { LinkButton } from '#web/ui/links.tsx';
import { Page } from '#web/ui/page.tsx';
import { arenaPath } from '../entities.ts';
import { useArena } from '../live.ts';
import { Game } from './game.tsx';
import { Options } from './options.tsx';
import { ownCharacter } from './own.ts';
import './play.css';
import { g, t, wording } from '../words.ts';

keepAwake();

export default function PlayPage({ id }: { id: string }) {
  const { source, arena, field } = useArena(id);
  const { server } = useServer(source.stale);
  const action = useAction();
  const [asked] = useState(() => ownCharacter(id, fragment.get('as') ?? undefined));
  const held = holding(server, (place) => place === id);
  const own = held && (held.seat ?? asked);
  const me = arena?.characters.find((each) => each.id === own);
  const stranded = arena?.characters.find((each) => each.id === asked);
  useEffect(() => {
    if (own) ownCharacter(id, own);
  }, [own]);

  return (
    <Page
      title={me?.name ?? t.arena(id)}
      class={me ? 'play' : 'enter'}
      {...{ source, action, wording }}
      bar={
        me &&
        server && (
          <Options {...{ id, me, server, action }} entities={field.entities} ruled={Boolean(field.rules)} />
        )
      }
      wayOn={<LinkButton to={arenaPath(id, 'enter')}>{g.enter}</LinkButton>}
      seat={me?.name}
    >
      {arena && me && <Game {...{ id, me, arena, field, action }} stale={source.stale} />}
      {arena && server && !me && (
        <section class="card refused">
          <p role="alert">{own ? g.gone : stranded ? g.linkEnded(stranded.name) : g.noCharacter}</p>
          <a class="button primary" href={linkTo(arenaPath(id, 'enter'))}>
            {g.enter}
          </a>
        </section>
      )}
    </Page>
  );
}
