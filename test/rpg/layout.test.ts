import fc from 'fast-check';
import { around, layOut } from '../../src/web/rpg/layout.ts';

const metres = fc.integer({ min: -60, max: 60 }).map((each) => each / 10);
const crowd = fc.array(fc.record({ x: metres, y: metres }), { minLength: 40, maxLength: 80 });

test('in a crowd, a token is drawn inside the ring just when it is within reach', () => {
  for (const [index, places] of fc.sample(crowd, { seed: 3, numRuns: 20 }).entries()) {
    const range = index % 2 ? 2 : 5;
    const all = places.map((position, id) => ({ id, position, health: 1, level: 1, range }));
    const [me, size] = [all[7], { width: 380, height: 480 }];
    const view = around(me.position, 12, size);
    const { spots } = layOut(all, view, size, me);
    const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    const inside = spots.filter(({ drawn }) => gap(drawn, { x: 190, y: 240 }) <= range * view.scale + 1e-6);
    expect(inside.map(({ entity }) => entity)).toEqual(
      all.filter(({ position }) => gap(position, me.position) <= range + 1e-9),
    );
  }
});

test('in a crowd on a TV, one who moves shifts nobody else', () => {
  const [places] = fc.sample(crowd, { seed: 4, numRuns: 1 });
  const [size, all] = [{ width: 680, height: 630 }, places.map((position, id) => ({ id, position }))];
  const view = around({ x: 0, y: 0 }, 30, size);
  const before = layOut(all, view, size).spots;
  const after = layOut(all.with(0, { id: 0, position: { x: 9, y: 9 } }), view, size, undefined, before).spots;
  expect(after.slice(1)).toEqual(before.slice(1));
});
