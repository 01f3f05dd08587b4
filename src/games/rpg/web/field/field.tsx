import { useMemo, useRef } from 'preact/hooks';
import { distance } from '../../arena/rules/combat.ts';
import { areFriends, inReach, rounded, type Entity, type Point } from '../entities.ts';
import { layOut, reachOf, roundStep, toMetres, toPixels, type Spot, type View } from './layout.ts';
import type { FieldOfPlay, Hit } from '../live.ts';
import type { Size } from './spacer.ts';
import { Label, Token } from './token.tsx';
import { number } from '../numbers.ts';
import { t } from '../words.ts';
import './field.css';

interface Props {
  readonly field: FieldOfPlay;
  readonly view: View;
  readonly size: Size;
  readonly selected?: Entity | undefined;
  /** The view goes with the selected character, so the ground slides under it. */
  readonly follows?: boolean;
  /** Where the selected character is going. */
  readonly mark?: Point | undefined;
  readonly onEntity?: (entity: Entity) => void;
  readonly onGround?: (point: Point) => void;
}

/** How near a tap must come to a token, however small that is drawn. */
const fingerPixels = 22;

export const squareMetres = ({ scale }: View) => roundStep(50 / scale);

const moved = ({ x, y }: Point) => ({ transform: `translate(${x}px, ${y}px)` });

/** The ground with all that stands on it. */
export function Field({ field, view, size, selected, follows, mark, onEntity, onGround }: Props) {
  const { entities, colours, hits, rules } = field;
  const centre = reachOf(selected);
  const earlier = useRef<readonly Spot[]>([]);
  const { spots, ...sizes } = useMemo(
    () => layOut(entities, view, size, centre, earlier.current),
    [entities, view.x, view.y, view.scale, size, centre],
  );
  earlier.current = spots;
  const square = squareMetres(view) * view.scale;
  const origin = toPixels({ x: 0, y: 0 }, view, size);
  const shift = follows ? origin : { x: 0, y: 0 };
  const on = ({ x, y }: Point) => ({ x: x - shift.x, y: y - shift.y });
  const placed = spots.map((spot) => ({ ...spot, at: on(spot.at), drawn: on(spot.drawn) }));
  const [ground, middle] = [on({ x: -size.width, y: -size.height }), on(origin)];

  function point({ target, currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    const tap = { x: clientX - left, y: clientY - top };
    // A token that is still sliding is taken where it is seen.
    const id = (target as Element).closest('.token')?.getAttribute('data-id');
    const [nearest] = spots
      .filter(({ drawn }) => distance(drawn, tap) <= fingerPixels)
      .sort((a, b) => distance(a.drawn, tap) - distance(b.drawn, tap));
    const entity = entities.find((each) => each.id === id) ?? nearest?.entity;
    if (entity) onEntity?.(entity);
    else onGround?.(rounded(toMetres(tap, view, size)));
  }

  return (
    <svg role="img" aria-label={t.map} onClick={point}>
      <pattern
        id="grid"
        patternUnits="userSpaceOnUse"
        x={middle.x % square}
        y={middle.y % square}
        width={square}
        height={square}
      >
        <path class="grid" d={`M${square} 0H0V${square}`} />
      </pattern>
      <g key={`${size.width} ${size.height}`} class="world" style={moved(shift)}>
        <rect {...ground} width={3 * size.width} height={3 * size.height} fill="url(#grid)" />
        {rules && <circle class="edge" cx={middle.x} cy={middle.y} r={rules.radius * view.scale} />}
        {centre && (
          <circle
            class="reach"
            r={centre.range * view.scale}
            style={moved(on(toPixels(centre.position, view, size)))}
          />
        )}
        {mark && <path class="mark" d="M-6-6 6 6M6-6-6 6" style={moved(on(toPixels(mark, view, size)))} />}
        <path
          class="tethers"
          d={placed
            .filter(({ named, afar }) => named || afar)
            .map(({ at, drawn }) => `M${at.x} ${at.y}L${drawn.x} ${drawn.y}`)
            .join('')}
        />
        {placed.map((spot) => (
          <Token
            key={spot.entity.id}
            {...{ spot, colours }}
            radius={sizes.radius}
            stance={stanceOf(spot.entity, selected)}
          />
        ))}
        {placed
          .filter(({ entity, named }) => named || entity === selected)
          .map((spot) => (
            <Label key={spot.entity.id} spot={spot} {...sizes} />
          ))}
        {hits.map((hit) => (
          <Landing key={hit.version} hit={hit} spots={placed} font={sizes.font} />
        ))}
      </g>
    </svg>
  );
}

function stanceOf(entity: Entity, selected: Entity | undefined) {
  if (entity === selected) return 'selected';
  const centre = reachOf(selected);
  if (!centre || entity.health === 0) return undefined;
  return areFriends(centre, entity) ? 'ally' : inReach(centre, entity) ? 'reached' : undefined;
}

function Landing({ hit, spots, font }: { hit: Hit; spots: readonly Spot[]; font: number }) {
  const [from, to] = [hit.by, hit.target].map((id) => spots.find(({ entity }) => entity.id === id)?.drawn);
  if (!to) return null;
  return (
    <g class={hit.amount > 0 ? 'hit healing' : 'hit'}>
      {from && <path d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />}
      <text x={to.x} y={to.y - font} font-size={1.2 * font}>
        {(hit.amount > 0 ? '+' : '−') + number(Math.abs(hit.amount))}
      </text>
    </g>
  );
}
