import { useMemo, useState } from 'preact/hooks';
import { useAction, useLive, useServer } from '../client/hooks.ts';
import { holding } from '../client/rights.ts';
import { fragment, watching } from '../client/secret.ts';
import { ArenaDocument } from '../generated/graphql.ts';
import { keepAwake } from '../ui/awake.ts';
import { Confirm } from '../ui/dialog.tsx';
import { Page } from '../ui/page.tsx';
import { Share, type Link } from '../ui/share.tsx';
import './arena.css';
import { Legend, needsActor, Tools, type Tool } from './controls.tsx';
import { deedsOf } from './deeds.ts';
import { CreateDialog, GuildDialog } from './dialogs.tsx';
import { arenaPath, beside, guildColours, isCharacter, type Entity, type Point } from './entities.ts';
import { Log } from './log.tsx';
import { ArenaMap } from './map.tsx';
import { Roster } from './roster.tsx';
import { t, wording } from './words.ts';

keepAwake();

/** The character that this page's link was for. The history entry keeps it through a reload. */
const playedAs = fragment.get('as') ?? (history.state as { as?: string } | null)?.as ?? null;
history.replaceState({ as: playedAs }, '');

function linksTo(id: string, actor: Entity | undefined): Link[] {
  const whole = { path: arenaPath(id), grant: { game: 'RPG', id } } as const;
  const seat = actor && {
    ...whole,
    label: t.playAs(actor.name),
    fragment: { as: actor.id },
    grant: { ...whole.grant, seat: actor.id },
  };
  return [
    ...(seat ? [seat] : []),
    { ...whole, path: `${whole.path}?watch`, label: t.watch, watches: true },
    { ...whole, label: t.playAll },
  ];
}

export default function ArenaPage({ id }: { id: string }) {
  const { data, ...source } = useLive(ArenaDocument, { id });
  const { server } = useServer(source.stale);
  const held = watching ? undefined : holding(server, (place) => place === id);
  const seat = held?.seat;
  const whole = held !== undefined && seat === undefined;
  const action = useAction();
  const [chosenId, select] = useState(playedAs);
  // A player is always their own character.
  const selectedId = seat ?? chosenId;
  const [chosenTool, setTool] = useState<Tool>('select');
  const [amount, setAmount] = useState('100');
  const [dialog, open] = useState<'guild' | 'remove' | Point>();
  const onClose = () => open(undefined);

  const entities = useMemo(
    (): Entity[] => (data ? [...data.arena.characters, ...data.arena.things] : []),
    [data],
  );
  const colours = useMemo(() => guildColours(entities), [entities]);
  const selected = entities.find((entity) => entity.id === selectedId);
  const actor = held && selected && isCharacter(selected) && selected.health > 0 ? selected : undefined;
  const wanted = seat && chosenTool === 'select' ? 'move' : chosenTool;
  const tool = needsActor(wanted) && !actor ? 'select' : wanted;
  const deeds = deedsOf(action, id, selected?.id ?? '');

  function choose(entity: string | null): void {
    select(entity);
    setTool('select');
  }

  function onGround(point: Point): void {
    if (tool === 'add') open(point);
    else if (tool === 'move') void deeds.move(point);
    else if (tool === 'select') choose(null);
  }

  function onEntity(entity: Entity): void {
    if (tool === 'attack' || tool === 'heal') void deeds[tool](entity.id, Math.trunc(Number(amount)));
    else if (tool !== 'move' || !actor) choose(entity.id);
    else if (entity !== actor) void deeds.move(beside(actor.position, entity.position));
  }

  const shown = { entities, colours, selected, onEntity };
  return (
    <Page
      title={t.arena(id)}
      class="arena"
      {...{ source, action, wording }}
      bar={<Share links={linksTo(id, actor)} about={t.arena(id)} />}
      seat={seat && selected?.name}
    >
      {data && (
        <>
          <div class="field-of-play" data-tool={tool}>
            <ArenaMap {...shown} onGround={onGround} whenEmpty={whole ? t.empty : t.emptyWatched} />
            <Legend {...{ colours, actor, deeds }} />
          </div>
          <section class="card controls">
            <h2 class="clip">{selected?.name ?? (whole ? t.nobody : t.spectator)}</h2>
            {whole || actor ? (
              <Tools {...{ tool, actor, amount, whole, onGround }} onTool={setTool} onAmount={setAmount} />
            ) : (
              server && <p class="muted">{seat ? t.outOfPlay : t.watching}</p>
            )}
            {selected && (whole || actor) && (
              <div class="buttons">
                {actor && <button onClick={() => open('guild')}>{t.newGuild}</button>}
                {actor && whole && <button onClick={() => void deeds.levelUp()}>{t.levelUp}</button>}
                {whole && (
                  <button class="danger" onClick={() => open('remove')}>
                    {t.remove}
                  </button>
                )}
              </div>
            )}
          </section>
          <Roster {...shown} />
          <Log id={id} version={data.arena.version} entities={entities} />
        </>
      )}
      {dialog === 'guild' && <GuildDialog {...{ action, deeds, onClose }} />}
      {dialog === 'remove' && selected && (
        <Confirm
          title={t.remove}
          text={t.removing(selected.name)}
          onYes={() => void deeds.remove()}
          onClose={onClose}
        />
      )}
      {typeof dialog === 'object' && (
        <CreateDialog at={dialog} {...{ action, deeds, onClose }} onCharacter={choose} />
      )}
    </Page>
  );
}
