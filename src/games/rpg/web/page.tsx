import { useState } from 'preact/hooks';
import { useAction, useServer } from '#web/browser/hooks.ts';
import { holding, runs } from '#web/browser/rights.ts';
import { fragment } from '#web/browser/secret.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { Confirm } from '#web/ui/dialog.tsx';
import { useDialog } from '#web/ui/form-dialog.tsx';
import { Page } from '#web/ui/page.tsx';
import { Share, type Link } from '#web/ui/share.tsx';
import './arena.css';
import { Legend, needsActor, Tools, type Tool } from './controls.tsx';
import { deedsOf } from './deeds.ts';
import { CreateDialog, GuildDialog } from './dialogs.tsx';
import { arenaPath, beside, type Entity, type Point } from './entities.ts';
import { reachOf } from './field/layout.ts';
import { useArena } from './live.ts';
import { Log } from './log.tsx';
import { ArenaMap } from './field/map.tsx';
import { Roster } from './roster.tsx';
import { EntryDialog, RulesDialog } from './running.tsx';
import { common } from '#web/words.ts';
import { t, wording } from './words.ts';

keepAwake();

/** The character that this page's link was for. The history entry keeps it through a reload. */
const playedAs = fragment.get('as') ?? (history.state as { as?: string } | null)?.as ?? null;
history.replaceState({ as: playedAs }, '');

function linksTo(id: string, actor: Entity | undefined, ruled: boolean): Link[] {
  const whole = { path: arenaPath(id), grant: { game: 'RPG', id } } as const;
  const seat = actor && {
    path: arenaPath(id, ruled ? 'play' : 'arena'),
    label: t.playAs(actor.name),
    fragment: { as: actor.id },
    grant: { ...whole.grant, seat: actor.id },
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
  const [dialog, open] = useDialog(action, wording, { entities, rules, server });

  const selected = entities.find((entity) => entity.id === selectedId);
  const actor = held && reachOf(selected);
  const wanted = seat && chosenTool === 'select' ? 'move' : chosenTool;
  const tool = needsActor(wanted) && !actor ? 'select' : wanted;
  const deeds = deedsOf(action, id, selected?.id ?? '');

  function choose(entity: string | null): void {
    select(entity);
    setTool('select');
  }

  function onGround(at: Point): void {
    if (tool === 'add')
      open((calling) => <CreateDialog {...calling} {...{ at, deeds }} onCharacter={choose} />);
    else if (tool === 'move') void deeds.move(at);
    else if (tool === 'select') choose(null);
  }

  function onEntity(entity: Entity): void {
    if (tool === 'attack' || tool === 'heal') void deeds[tool](entity, Math.trunc(Number(amount)));
    else if (tool !== 'move' || !actor) choose(entity.id);
    else if (entity !== actor) void deeds.move(beside(actor.position, entity.position));
  }

  const foundGuild = () => open((calling) => <GuildDialog {...calling} deeds={deeds} />);
  const setRules = () => open((calling, now) => <RulesDialog {...calling} arena={id} rules={now.rules} />);
  const letIn = () =>
    open(
      (calling, now) =>
        now.server && <EntryDialog {...calling} arena={id} rules={now.rules} server={now.server} />,
    );
  // Each question keeps what it is about, so that it cannot come to mean another.
  const remove = (entity: Entity) =>
    open(({ onClose }, now) => {
      if (!now.entities.some((each) => each.id === entity.id)) return null;
      const text = t.removing(entity.name);
      return <Confirm title={t.remove} {...{ text, onClose }} onYes={() => void deeds.remove(entity)} />;
    });
  const endRound = (round: number) =>
    open(({ onClose }) => (
      <Confirm
        title={t.newRound}
        text={t.newRoundSure}
        onYes={() => void deeds.newRound(round)}
        onClose={onClose}
      />
    ));

  return (
    <Page
      title={t.arena(id)}
      class="arena"
      {...{ source, action, wording }}
      bar={<Share links={linksTo(id, actor, Boolean(rules))} about={t.arena(id)} />}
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
              server && <p class="muted">{seat ? t.outOfPlay : t.watching}</p>
            )}
            {selected && (whole || actor) && (
              <div class="buttons">
                {actor && <button onClick={foundGuild}>{t.newGuild}</button>}
                {actor && whole && <button onClick={() => void deeds.levelUp()}>{t.levelUp}</button>}
                {whole && (
                  <button class="danger" onClick={() => remove(selected)}>
                    {t.remove}
                  </button>
                )}
              </div>
            )}
            {whole && (
              <div class="buttons">
                {runs(server) && <button onClick={setRules}>{t.rules}</button>}
                {runs(server) && <button onClick={letIn}>{t.entryCode}</button>}
                <button disabled={entities.length === 0} onClick={() => endRound(arena.round)}>
                  {t.newRound}
                </button>
              </div>
            )}
          </section>
          <Roster {...{ entities, colours, selected, onEntity }} />
          <Log key={wholes} id={id} version={arena.version} entities={entities} />
        </>
      )}
      {dialog}
    </Page>
  );
}
