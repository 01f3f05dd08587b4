import type { Stamp } from '#contract/kind.ts';
import type { Arena, Condition, Entity, Point } from './arena.ts';
import { mended } from './changes.ts';

function afresh(entity: Entity): Entity {
  const whole = mended(entity);
  if (whole.kind === 'thing') return whole;
  const { score, actedAt, stride, ...character } = whole;
  return character;
}

function conditionOf(entity: Entity): Condition {
  if (entity.kind === 'thing') return { id: entity.id, health: entity.health, position: entity.position };
  const { kind, key, name, maxHealth, fighter, level, guilds, invitations, ...condition } = entity;
  return condition;
}

/** The removed go from round to round with the rest, so that one who is restored brings no other round's score. */
const withEach = (arena: Arena, changed: (entity: Entity) => Entity): Arena => ({
  ...arena,
  entities: arena.entities.map(changed),
  ...(arena.removed && { removed: arena.removed.map(changed) }),
});

export function newRound(
  arena: Arena,
  event: { round: number; places: readonly { character: string; to: Point }[] },
  { version }: Stamp,
): Arena {
  const { round, begunAt, latestKills, cleared, ...lasting } = arena;
  const conditions = [...arena.entities, ...(arena.removed ?? [])].map(conditionOf);
  const places = new Map(event.places.map(({ character, to }) => [character, to]));
  return {
    ...withEach(lasting, (entity) => ({
      ...afresh(entity),
      position: places.get(entity.id) ?? entity.position,
    })),
    round: event.round,
    begunAt: version,
    endedRound: {
      conditions,
      ...(round && { round }),
      ...(begunAt && { begunAt }),
      ...(latestKills && { latestKills }),
    },
  };
}

/** Whoever has come or gone since, and every guild, name and level, stays as it is now. */
export function roundTakenBack({ round, begunAt, endedRound, ...lasting }: Arena): Arena {
  if (!endedRound) throw new Error(`An event takes back a round that arena ${lasting.id} has not kept.`);
  const { conditions, ...ended } = endedRound;
  const before = new Map(conditions.map((condition) => [condition.id, condition]));
  return { ...withEach(lasting, (entity) => ({ ...afresh(entity), ...before.get(entity.id) })), ...ended };
}
