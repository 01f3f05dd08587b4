import { useEffect, useState } from 'preact/hooks';
import { useAction, useServer } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { holding, type Server } from '#web/browser/rights.ts';
import { fragment, secrets } from '#web/browser/secret.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Page } from '#web/ui/page.tsx';
import { Handover } from '#web/ui/share.tsx';
import { arenaPath, type Character } from '../entities.ts';
import { useArena } from '../live.ts';
import { Game } from './game.tsx';
import { ownCharacter } from './own.ts';
import './play.css';
import { g, t, wording } from '../words.ts';

keepAwake();

/** The link to this character, for another device. A device that holds more than the character has none to give. */
function OwnLink({ id, me, server }: { id: string; me: Character; server: Server }) {
  const [open, setOpen] = useState(false);
  const [token] = secrets;
  if (!server.open && !server.grant?.seat) return null;
  const link = { label: g.myLink, path: arenaPath(id, 'play'), fragment: { as: me.id } };
  return (
    <>
      <button onClick={() => setOpen(true)}>{g.myLink}</button>
      {open && (
        <Dialog title={g.myLink} onClose={() => setOpen(false)}>
          <p class="wrap">{g.linkHint(me.name)}</p>
          <Handover {...{ link, server }} granted={server.open || !token ? undefined : { token }} />
        </Dialog>
      )}
    </>
  );
}

export default function PlayPage({ id }: { id: string }) {
  const { source, arena, field } = useArena(id);
  const { server } = useServer(source.stale);
  const action = useAction();
  const [asked] = useState(() => ownCharacter(id, fragment.get('as') ?? undefined));
  const held = holding(server, (place) => place === id);
  const own = held && (held.seat ?? asked);
  const me = arena?.characters.find((each) => each.id === own);
  useEffect(() => {
    if (own) ownCharacter(id, own);
  }, [own]);

  return (
    <Page
      title={me?.name ?? t.arena(id)}
      class="play"
      {...{ source, action, wording }}
      bar={me && server && <OwnLink {...{ id, me, server }} />}
      seat={me?.name}
    >
      {arena && me && <Game {...{ id, me, arena, field, action }} stale={source.stale} />}
      {arena && server && !me && (
        <section class="card refused">
          <p role="alert">{own ? g.gone : g.noCharacter}</p>
          <a class="button primary" href={linkTo(arenaPath(id, 'enter'))}>
            {g.enter}
          </a>
        </section>
      )}
    </Page>
  );
}
