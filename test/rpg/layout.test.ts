import fc from 'fast-check';
import { around, layOut } from '../../src/games/rpg/web/field/layout.ts';

const metres = fc.integer({ min: -60, max: 60 }).map((each) => each / 10);
const crowd = fc.array(fc.record({ x: metres, y: metres }), { minLength: 40, maxLength: 80 });

test('in a crowd, a token is drawn inside the ring just when it is within reach', () => {
  for (const [index, places] of fc.sample(crowd, { seed: 3, numRuns: 20 }).entries()) {
    const range = index % 2 ? 2 : 5;
    const all = places.map((position, id) => fighter(id, position, { range }));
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

const phone = { width: 348, height: 380 };
const fighter = (id, position, more = {}) => ({
  id,
  name: `Player ${id}`,
  position,
  health: 1,
  level: 1,
  range: 2,
  guilds: [],
  ...more,
});

test('in a crowd too great for every name, a phone names those around the player, and no name covers another', () => {
  for (const places of fc.sample(crowd, { seed: 5, numRuns: 10 })) {
    const all = [{ x: 0, y: 0 }, ...places, ...places].map(({ x, y }, id) =>
      fighter(id, { x: 2 * x, y: (id % 2 ? 2 : -2) * y }),
    );
    const { spots, font } = layOut(all, around(all[0].position, 12, phone), phone, all[0]);
    const named = spots.filter((spot) => spot.named).map(({ drawn }) => drawn);
    const covers = (a, b) => Math.abs(a.x - b.x) < 4 * font && Math.abs(a.y - b.y) < font;
    expect(named.filter((a, index) => named.slice(0, index).some((b) => covers(a, b)))).toEqual([]);
    expect([spots[0].named, named.length > 12, named.length < spots.length]).toEqual([true, true, true]);
  }
});

test('a rival who can hit the player from off the map is drawn at its edge, on the side where they are', () => {
  const owls = [{ name: 'Owls' }];
  const all = [
    fighter('me', { x: 0, y: 0 }, { guilds: owls }),
    fighter('archer', { x: -19, y: 0 }, { range: 20 }),
    fighter('in the corner', { x: 13, y: -13 }, { range: 20 }),
    fighter('too far', { x: 21, y: 0 }, { range: 20 }),
    fighter('melee', { x: 0, y: 19 }),
    fighter('ally', { x: 19, y: 0 }, { range: 20, guilds: owls }),
    fighter('dead', { x: 0, y: -19 }, { range: 20, health: 0 }),
  ];
  const { spots } = layOut(all, around(all[0].position, 12, phone), phone, all[0]);
  expect(spots.map(({ entity, drawn, named }) => [entity.id, drawn, named])).toEqual([
    ['me', { x: 174, y: 190 }, true],
    ['archer', { x: 36, y: 190 }, true],
    ['in the corner', { x: 312, y: 290 }, true],
  ]);
});

test('on a TV, sixty who walk about are drawn near where they are, and do not jump', () => {
  const size = { width: 680, height: 630 };
  const view = around({ x: 0, y: 0 }, 30, size);
  const turns = fc.sample(
    fc.nat(628).map((each) => each / 100),
    { seed: 4, numRuns: 60 * 41, unbiased: true },
  );
  const stepped = ({ x, y }, metres, turn = turns.pop()) => ({
    x: x + metres * Math.cos(turn),
    y: y + metres * Math.sin(turn),
  });
  let all = Array.from({ length: 60 }, (_, id) => ({
    id,
    position: stepped({ x: 0, y: 0 }, 26 * Math.sqrt(id / 60)),
  }));
  let { spots } = layOut(all, view, size);
  const [offsets, jumps] = [[], []];
  const metres = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) / view.scale;
  for (let step = 0; step < 40; step++) {
    all = all.map(({ id, position }) => ({ id, position: stepped(position, 0.5) }));
    const before = spots;
    ({ spots } = layOut(all, view, size, undefined, before));
    offsets.push(...spots.map(({ at, drawn }) => metres(at, drawn)));
    jumps.push(...spots.map(({ drawn }, index) => metres(drawn, before[index].drawn)));
  }
  const share = (values, part) => values.sort((a, b) => a - b)[Math.floor(part * values.length)];
  expect(share(offsets, 0.5)).toBeLessThan(4);
  expect(share(offsets, 0.99)).toBeLessThan(12);
  expect(share(jumps, 0.5)).toBeLessThan(1);
});
