import { useEffect, useState } from 'preact/hooks';
import { useAction, useServer } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { holding } from '#web/browser/rights.ts';
import { fragment, keepTokenFor } from '#web/browser/secret.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { useDialog } from '#web/ui/form-dialog.tsx';
import { Page } from '#web/ui/page.tsx';
import { Share, type Link } from '#web/ui/share.tsx';
import './arena.css';
import { Legend, needsActor, Tools, type Tool } from './controls.tsx';
import { deedsOf } from './deeds.ts';
import { CreateDialog } from './dialogs.tsx';
import { arenaPath, beside, isCharacter, type Entity, type Point } from './entities.ts';
import { reachOf } from './field/layout.ts';
import { useArena } from './live.ts';
import { Log } from './log.tsx';
import { ArenaMap } from './field/map.tsx';
import { Roster } from './roster.tsx';
import { namesOf } from './names.ts';
import { ArenaActions, EntityActions } from './running/actions.tsx';
import { common } from '#web/words.ts';
import { g, t, wording } from './words.ts';

keepAwake();

/** The character that this page's link was for. The history entry keeps it through a reload. */
const playedAs = fragment.get('as') ?? (history.state as { as?: string } | null)?.as ?? null;
history.replaceState({ as: playedAs }, '');

function linksTo(id: string, chosen: Entity | undefined, ruled: boolean): Link[] {
  const whole = { path: arenaPath(id), grant: { game: 'RPG', id } } as const;
  const seat = chosen &&
    isCharacter(chosen) && {
      path: arenaPath(id, ruled ? 'play' : 'arena'),
      label: t.playAs(chosen.name),
      fragment: { as: chosen.id },
      grant: { ...whole.grant, seat: chosen.id },
    };
  return [
    ...(seat ? [seat] : []),
    { ...whole, path: arenaPath(id, 'arenaTv'), label: common.watch, watches: true },
    { ...whole, label: t.playAll },
  ];
}

export default function ArenaPage({ id }: { id: string }) {
  const { source, arena, wholes, field } = useArena(id);
  const { entities, colours, rules } = field;
  const { server } = useServer(source.stale);
  const held = holding(server, (place) => place === id);
  const seat = held?.seat;
  const whole = held !== undefined && seat === undefined;
  const action = useAction();
  const [chosenId, select] = useState(playedAs);
  // A player is always their own character.
  const selectedId = seat ?? chosenId;
  const [chosenTool, setTool] = useState<Tool>('select');
  const [amount, setAmount] = useState('100');
  const [dialog, open] = useDialog(action, wording, arena?.characters ?? []);

  const selected = entities.find((entity) => entity.id === selectedId);
  const actor = held && reachOf(selected);
  const wanted = seat && chosenTool === 'select' ? 'move' : chosenTool;
  const tool = needsActor(wanted) && !actor ? 'select' : wanted;
  const deeds = deedsOf(action, id, selected ?? { id: '', name: '' });

  // Under rules a player has to walk, wait and be invited, and only the players' page does those.
  const movesOn = Boolean(seat && rules);
  useEffect(() => {
    if (!movesOn) return;
    keepTokenFor(arenaPath(id, 'play'));
    location.replace(linkTo(arenaPath(id, 'play')));
  }, [movesOn]);

  function choose(entity: string | null): void {
    select(entity);
    setTool('select');
  }

  function onGround(at: Point): void {
    if (tool === 'add')
      open((calling, characters) => (
        <CreateDialog {...calling} {...{ at, deeds }} others={namesOf(characters)} onCharacter={choose} />
      ));
    else if (tool === 'move') void deeds.move(at);
    else if (tool === 'select') choose(null);
  }

  function onEntity(entity: Entity): void {
    if (tool === 'attack' || tool === 'heal') void deeds[tool](entity, Math.trunc(Number(amount)));
    else if (tool !== 'move' || !actor) choose(entity.id);
    else if (entity !== actor) void deeds.move(beside(actor.position, entity.position));
  }

  return (
    <Page
      title={t.arena(id)}
      class="arena"
      {...{ source, action, wording }}
      bar={<Share links={linksTo(id, selected, Boolean(rules))} about={t.arena(id)} />}
      seat={seat && selected?.name}
    >
      {arena && (
        <>
          <div class="field-of-play" data-tool={tool}>
            <ArenaMap
              {...{ field, selected, onEntity, onGround }}
              whenEmpty={whole ? t.empty : t.emptyWatched}
            />
            <Legend {...{ colours, actor, deeds }} />
          </div>
          <section class="card controls">
            <h2 class="clip">{selected?.name ?? (whole ? t.nobody : t.spectator)}</h2>
            {whole || actor ? (
              <Tools {...{ tool, actor, amount, whole, onGround }} onTool={setTool} onAmount={setAmount} />
            ) : (
              server && <p class="muted">{seat ? (selected ? t.outOfPlay : g.gone) : t.watching}</p>
            )}
            {selected && held && (
              <EntityActions key={selected.id} {...{ id, field, action, deeds, whole }} entity={selected} />
            )}
          </section>
          {whole && server && <ArenaActions {...{ id, field, action, deeds, arena, server }} />}
          <Roster {...{ entities, colours, selected, onEntity }} />
          <Log key={wholes} id={id} version={arena.version} entities={entities} />
        </>
      )}
      {dialog}
    </Page>
  );
}
