import type { Point } from '../entities.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How far a point may be moved, and where to. */
export interface Leash {
  readonly tries: number;
  /** The same for all points that are allowed the same places. */
  readonly group: string;
  allows(place: Point): boolean;
}

export const goldenAngle = Math.PI * (3 - Math.sqrt(5));
const near = [-1, 0, 1];

/** Shares of its room with which a token makes do, one after another. */
const squeezes = [1, 0.5, 0.25];

/** The nearest place at which a token shows whole. Its name hangs below it, so the foot has more margin. */
export const onMap = ({ x, y }: Point, room: Size, { width, height }: Size): Point => ({
  x: Math.min(Math.max(x, room.width / 2), width - room.width / 2),
  y: Math.min(Math.max(y, 0.4 * room.height), height - 0.7 * room.height),
});

/** Hands out places on a map, each with `room` around it. */
export class Spacer {
  private readonly taken = new Map<number, Point[]>();
  private readonly turns = new Map<string, number>();

  constructor(
    private readonly room: Size,
    private readonly map: Size,
  ) {}

  private isFree(place: Point, share: number): boolean {
    const { room, map } = this;
    const { x, y } = place;
    const shown = onMap(place, room, map);
    if (shown.x !== x || shown.y !== y) return false;
    const covers = (other: Point) =>
      Math.abs(other.x - x) < share * room.width && Math.abs(other.y - y) < share * room.height;
    return !near.some((across) =>
      near.some((down) => this.taken.get(this.cell(place, across, down))?.some(covers)),
    );
  }

  take(place: Point): Point {
    this.taken.set(this.cell(place), [...(this.taken.get(this.cell(place)) ?? []), place]);
    return place;
  }

  /** Takes the first free place on a spiral around the point, or else the point. `roomy` says that it got all its room. */
  takeNear(point: Point, leash: Leash): { drawn: Point; roomy: boolean } {
    for (const share of squeezes) {
      // A crowd at one point goes on along one spiral, and does not search it again from the start.
      const spiral = `${point.x} ${point.y} ${share} ${leash.group}`;
      const first = this.turns.get(spiral) ?? 0;
      for (let turn = first; turn < first + leash.tries; turn++) {
        const reach = share * this.room.height * 0.25 * Math.sqrt(turn);
        const angle = turn * goldenAngle;
        const place = { x: point.x + reach * Math.cos(angle), y: point.y + reach * Math.sin(angle) };
        if (!leash.allows(place) || !this.isFree(place, share)) continue;
        this.turns.set(spiral, turn);
        return { drawn: this.take(place), roomy: share === 1 };
      }
    }
    return { drawn: this.take(point), roomy: false };
  }

  private cell({ x, y }: Point, across = 0, down = 0): number {
    return 10_000 * (Math.floor(x / this.room.width) + across) + Math.floor(y / this.room.height) + down;
  }
}
