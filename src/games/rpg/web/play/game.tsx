import { useEffect, useState } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import { useSize } from '#web/ui/size.ts';
import type { Arena } from '../changes.ts';
import { deedsOf } from '../deeds.ts';
import { areFriends, isCharacter, type Character, type Entity } from '../entities.ts';
import { Field } from '../field/field.tsx';
import { around } from '../field/layout.ts';
import type { FieldOfPlay } from '../live.ts';
import { Zoom } from '../field/map.tsx';
import { healthOf } from '../roster.tsx';
import { Gauge } from '../field/token.tsx';
import { byNearness, GuildDialog, PlayersDialog } from './dialogs.tsx';
import { useGoal } from './goal.ts';
import { useKeys } from './keys.ts';
import { Fallen, Invitation, LastHit, Status } from './status.tsx';
import { deedFor, onField, type Goal } from './steps.ts';
import { g, t } from '../words.ts';

interface Props {
  readonly id: string;
  readonly me: Character;
  readonly arena: Arena;
  readonly field: FieldOfPlay;
  readonly stale: boolean;
  readonly action: Action;
}

/** How far one press of a key walks. */
const keyMetres = 2;

export function Game({ id, me, arena, field, stale, action }: Props) {
  const [goal, setGoal] = useGoal({
    arena: id,
    version: arena.version,
    round: arena.round,
    me,
    field,
    stale,
    refuse: action.refuse,
  });
  const [frame, size] = useSize<HTMLDivElement>();
  const [metresSeen, see] = useState(
    Math.min(Math.max(12, me.range + 2), 2 * (field.rules?.radius ?? Infinity)),
  );
  const [dialog, open] = useState<'players' | 'guild'>();
  const onClose = () => open(undefined);
  const { entities, hits, rules } = field;
  const deeds = deedsOf(action, id, me);
  const alive = me.health > 0;

  useEffect(onClose, [alive]);

  function aim(next: Goal): void {
    action.dismiss();
    setGoal(next);
  }
  const onEntity = (target: Entity) =>
    aim(target.health > 0 ? { deed: deedFor(me, target), target } : { to: target.position });
  const heal = () => onEntity(me);
  function attack(): void {
    const foe = byNearness(me, entities).find(
      (each) => isCharacter(each) && each.health > 0 && !areFriends(me, each),
    );
    if (foe) onEntity(foe);
    else action.refuse(ownRefusal(g.noFoe));
  }
  useKeys({
    attack,
    heal,
    walk: ({ x, y }) => aim({ to: { x: me.position.x + keyMetres * x, y: me.position.y + keyMetres * y } }),
  });

  const mark = goal && ('to' in goal ? onField(goal.to, rules) : undefined);
  const playing = { me, entities, action, deeds, onEntity, onClose };
  const allies = arena.characters.filter((each) => each !== me && areFriends(me, each));
  return (
    <>
      <Status {...{ me, arena }} />
      <div class="map" ref={frame}>
        <Field
          {...{ field, size, mark, onEntity }}
          view={around(me.position, metresSeen, size)}
          selected={me}
          follows
          onGround={(to) => aim({ to })}
        />
        <div class="zoom">
          <Zoom zoom={(factor) => see(Math.min(400, Math.max(3, metresSeen / factor)))} />
        </div>
        {!alive && <Fallen {...{ me, arena, deeds }} />}
      </div>
      <LastHit {...{ me, arena, hits }} />
      <div class="allies" role="group" aria-label={g.allies}>
        {allies.length === 0 && <p class="muted">{g.noAllies}</p>}
        {allies.map((ally) => (
          <button
            key={ally.id}
            aria-label={`${t.tools.heal}: ${ally.name}, ${healthOf(ally)}`}
            onClick={() => aim({ deed: 'heal', target: ally })}
          >
            <span class="clip">{ally.name}</span>
            <Gauge entity={ally} />
          </button>
        ))}
      </div>
      <Invitation {...{ me, arena, deeds }} />
      <div class="buttons deeds">
        <button class="primary" aria-disabled={!alive} aria-keyshortcuts="F" onClick={attack}>
          {t.tools.attack}
        </button>
        {rules?.mostHealing !== 0 && (
          <button aria-disabled={!alive} aria-keyshortcuts="H" onClick={heal}>
            {t.tools.heal}
          </button>
        )}
        <button aria-disabled={!alive} onClick={() => alive && open('players')}>
          {g.players}
        </button>
        <button aria-disabled={!alive} onClick={() => alive && open('guild')}>
          {g.guild}
        </button>
      </div>
      <p class="keys muted">{g.keys}</p>
      {alive && dialog === 'players' && <PlayersDialog {...playing} />}
      {alive && dialog === 'guild' && <GuildDialog {...playing} />}
    </>
  );
}
