import { useMemo, useRef, useState } from 'preact/hooks';
import { useSize } from '../ui/size.ts';
import { isCharacter, rounded, type Colours, type Entity, type Point } from './entities.ts';
import { fit, layOut, roundStep, toMetres, toPixels, type View } from './layout.ts';
import { Token } from './token.tsx';
import { number, t } from './words.ts';

interface Props {
  readonly entities: readonly Entity[];
  readonly colours: Colours;
  readonly selected: Entity | undefined;
  readonly onEntity: (entity: Entity) => void;
  readonly onGround: (point: Point) => void;
  readonly whenEmpty: string;
}

const dragPixels = 6;

export function ArenaMap({ entities, colours, selected, onEntity, onGround, whenEmpty }: Props) {
  const [frame, size] = useSize<HTMLDivElement>();
  const [chosen, setView] = useState<View>();
  const view = useMemo(() => chosen ?? fit(entities, size), [chosen, entities, size]);
  const { spots, radius, named } = useMemo(() => layOut(entities, view, size), [entities, view, size]);
  const press = useRef<{ x: number; y: number; view: View; dragged: boolean }>(undefined);

  const step = roundStep(50 / view.scale);
  const square = step * view.scale;
  const origin = toPixels({ x: 0, y: 0 }, view, size);
  const reach = selected && isCharacter(selected) && selected.health > 0 ? selected : undefined;
  const centre = reach && toPixels(reach.position, view, size);

  function zoom(factor: number): void {
    const scale = Math.min(500, Math.max(1e-5, view.scale * factor));
    setView({ ...((!chosen && selected?.position) || view), scale });
  }

  function drag({ buttons, clientX, clientY }: PointerEvent): void {
    const from = press.current;
    if (!from || buttons !== 1) return;
    const [across, down] = [clientX - from.x, clientY - from.y];
    from.dragged ||= Math.hypot(across, down) > dragPixels;
    const { x, y, scale } = from.view;
    if (from.dragged) setView({ x: x - across / scale, y: y + down / scale, scale });
  }

  function point({ target, clientX, clientY }: MouseEvent): void {
    if (press.current?.dragged || !frame.current) return;
    const id = (target as Element).closest('.token')?.getAttribute('data-id');
    const entity = entities.find((each) => each.id === id);
    const { left, top } = frame.current.getBoundingClientRect();
    if (entity) onEntity(entity);
    else onGround(rounded(toMetres({ x: clientX - left, y: clientY - top }, view, size)));
  }

  return (
    <div class={chosen ? 'map moved' : 'map'} ref={frame}>
      <svg
        role="img"
        aria-label={t.map}
        onPointerDown={({ clientX: x, clientY: y }) => (press.current = { x, y, view, dragged: false })}
        onPointerMove={drag}
        onClick={point}
      >
        <pattern
          id="grid"
          patternUnits="userSpaceOnUse"
          x={origin.x % square}
          y={origin.y % square}
          width={square}
          height={square}
        >
          <path class="grid" d={`M${square} 0H0V${square}`} />
        </pattern>
        <rect width="100%" height="100%" fill="url(#grid)" />
        {centre && <circle class="reach" cx={centre.x} cy={centre.y} r={reach.range * view.scale} />}
        {named && (
          <path
            class="tethers"
            d={spots.map(({ at, drawn }) => `M${at.x} ${at.y}L${drawn.x} ${drawn.y}`).join('')}
          />
        )}
        {spots.map((spot) => (
          <Token
            key={spot.entity.id}
            {...{ spot, radius, named, colours }}
            selected={spot.entity === selected}
          />
        ))}
      </svg>
      {entities.length === 0 && <p class="empty">{whenEmpty}</p>}
      <p class="scale muted">{t.square(number(step))}</p>
      <div class="zoom">
        {chosen && <button onClick={() => setView(undefined)}>{t.fit}</button>}
        <button aria-label={t.zoomOut} onClick={() => zoom(1 / 2)}>
          −
        </button>
        <button aria-label={t.zoomIn} onClick={() => zoom(2)}>
          +
        </button>
      </div>
    </div>
  );
}
