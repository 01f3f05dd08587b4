import { useRef, useState } from 'preact/hooks';
import { useSize } from '#web/ui/size.ts';
import type { Entity, Point } from '../entities.ts';
import { Field, squareMetres } from './field.tsx';
import { around, fit, type View } from './layout.ts';
import type { FieldOfPlay } from '../live.ts';
import type { Size } from './spacer.ts';
import { number } from '../numbers.ts';
import { t } from '../words.ts';

interface Props {
  readonly field: FieldOfPlay;
  readonly selected: Entity | undefined;
  readonly onEntity: (entity: Entity) => void;
  readonly onGround: (point: Point) => void;
  readonly whenEmpty: string;
}

const dragPixels = 6;

/** A field of more metres than this would show its players as one dot. */
const widestShown = 200;

/** The whole field where it has an edge, and else all that stands on it. */
export function overview({ entities, rules }: FieldOfPlay, size: Size): View {
  if (!rules || rules.radius > widestShown) return fit(entities, size);
  const furthest = Math.max(rules.radius, ...entities.map(({ position: { x, y } }) => Math.hypot(x, y)));
  return around({ x: 0, y: 0 }, furthest, size);
}

export function Zoom({ zoom }: { zoom: (factor: number) => void }) {
  return (
    <>
      <button aria-label={t.zoomOut} onClick={() => zoom(1 / 2)}>
        −
      </button>
      <button aria-label={t.zoomIn} onClick={() => zoom(2)}>
        +
      </button>
    </>
  );
}

/** The field, to be dragged and zoomed. */
export function ArenaMap({ field, selected, onEntity, onGround, whenEmpty }: Props) {
  const [frame, size] = useSize<HTMLDivElement>();
  const [chosen, setView] = useState<View>();
  const view = chosen ?? overview(field, size);
  const press = useRef<{ x: number; y: number; view: View; dragged: boolean }>(undefined);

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

  return (
    <div
      class={chosen ? 'map moved' : 'map'}
      ref={frame}
      onPointerDown={({ clientX: x, clientY: y }) => (press.current = { x, y, view, dragged: false })}
      onPointerMove={drag}
    >
      <Field
        {...{ field, view, size, selected }}
        onEntity={(entity) => press.current?.dragged || onEntity(entity)}
        onGround={(point) => press.current?.dragged || onGround(point)}
      />
      {field.entities.length === 0 && <p class="empty">{whenEmpty}</p>}
      <p class="scale muted">{t.square(number(squareMetres(view)))}</p>
      <div class="zoom">
        {chosen && <button onClick={() => setView(undefined)}>{t.fit}</button>}
        <Zoom zoom={zoom} />
      </div>
    </div>
  );
}
