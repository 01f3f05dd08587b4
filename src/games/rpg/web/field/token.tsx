import { guildsOf, isCharacter, type Colours, type Entity } from '../entities.ts';
import { labelOf } from './labels.ts';
import type { Spot } from './layout.ts';

/** Each is drawn within a circle of radius 10. */
const emblems = {
  MELEE: 'M-5 5 5-5M-5 0 0 5M5-5h-2.5M5-5v2.5',
  RANGED: 'M-1-6Q8 0-1 6ZM-6 0H6',
  thing: 'M-5-5H5V5H-5ZM-5 0H5M0-5V0',
  fallen: 'M-4-4 4 4M4-4-4 4',
};

/** A character as a disc with a slice for each guild, or a thing as a block. */
export function Emblem({ entity, colours }: { entity: Entity; colours: Colours }) {
  const guilds = guildsOf(entity).slice(0, 4);
  const character = isCharacter(entity);
  return (
    <g class={entity.health > 0 ? 'emblem' : 'emblem fallen'}>
      {character ? (
        <circle class="body" r={10} />
      ) : (
        <rect class="body" x={-9} y={-9} width={18} height={18} rx={3} />
      )}
      {guilds.map((guild, index) => (
        <circle
          key={guild}
          class="slice"
          r={5}
          stroke={colours.get(guild)}
          pathLength={guilds.length}
          stroke-dasharray={`0 ${index} 1 ${guilds.length}`}
        />
      ))}
      <path d={emblems[entity.health === 0 ? 'fallen' : character ? entity.fighter : 'thing']} />
    </g>
  );
}

const healthBar = { x: -11, y: -17, width: 22, height: 3.5, rx: 1 };

const healthClass = ({ health, maxHealth }: Entity) => (health / maxHealth > 0.3 ? 'well' : 'low');

export function Gauge({ entity }: { entity: Entity }) {
  return (
    <span class="gauge">
      <span class={healthClass(entity)} style={{ width: `${(100 * entity.health) / entity.maxHealth}%` }} />
    </span>
  );
}

interface Props {
  readonly spot: Spot;
  readonly radius: number;
  /** What it is to the selected character. */
  readonly stance: 'selected' | 'ally' | 'reached' | undefined;
  readonly colours: Colours;
}

export function Token({ spot: { entity, drawn }, radius, stance, colours }: Props) {
  const { id, name, health, maxHealth } = entity;
  return (
    <g class="token" data-id={id} style={{ transform: `translate(${drawn.x}px, ${drawn.y}px)` }}>
      <title>{name}</title>
      <g transform={`scale(${radius / 10})`}>
        <circle class={`halo ${stance ?? ''}`} r={13} />
        <Emblem entity={entity} colours={colours} />
        {health > 0 && (
          <>
            <rect class="track" {...healthBar} />
            <rect class={healthClass(entity)} {...healthBar} width={(healthBar.width * health) / maxHealth} />
          </>
        )}
      </g>
    </g>
  );
}

/** It is drawn apart from its token, so that no other token covers it. */
export function Label({
  spot: { entity, drawn },
  radius,
  font,
}: Pick<Props, 'spot' | 'radius'> & { font: number }) {
  return (
    <g class="label" style={{ transform: `translate(${drawn.x}px, ${drawn.y}px)` }}>
      <text y={radius * 1.2} dy="0.85em" font-size={font}>
        {labelOf(entity.name)}
      </text>
    </g>
  );
}
