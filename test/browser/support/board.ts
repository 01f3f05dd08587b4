import { PlayMoveDocument } from '../../generated/graphql.ts';
import { tv } from './site.ts';

const create = `mutation ($variant: Variant! = HOUSE, $fen: String, $black: PlayerInput, $white: PlayerInput, $clock: ClockInput) {
  createMatch(variant: $variant, fen: $fen, black: $black, white: $white, clock: $clock) { id }
}`;
const read = `query ($id: ID!) {
  match(id: $id) { turn result drawOfferedBy pdn moves { notation } legalMoves { from to } pieces { square row column } }
}`;

export const square = (page, name) => page.locator(`[data-square="${name}"]`);
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const headline = (page) => page.locator('.standing h2');
export const moveList = (page) => page.locator('.move-list li button');

export async function centre(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function walkTo(page, name) {
  const goal = await centre(page, name);
  for (;;) {
    const here = await page.locator(':focus').getAttribute('data-square');
    if (here === name) return;
    const { x, y } = await centre(page, here);
    const sideways = goal.x < x ? 'ArrowLeft' : 'ArrowRight';
    await page.keyboard.press(Math.abs(goal.y - y) < 2 ? sideways : goal.y < y ? 'ArrowUp' : 'ArrowDown');
  }
}

export const by = {
  async tap(page, from, to) {
    await square(page, from).tap();
    await square(page, to).tap();
  },
  async finger(page, from, to) {
    const screen = await page.context().newCDPSession(page);
    const [start, end] = [await centre(page, from), await centre(page, to)];
    // The events carry their own times, so this is a flick however slow the machine is.
    let timestamp = Date.now() / 1000 - 0.05;
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.01) });
    await touch('touchStart', start);
    await touch('touchMove', end);
    await touch('touchEnd');
  },
  async click(page, from, to) {
    await square(page, from).click();
    await square(page, to).click();
  },
  mouse: (page, from, to) => square(page, from).dragTo(square(page, to)),
  async keyboard(page, from, to) {
    await page.locator('[data-square][tabindex="0"]').focus();
    for (const name of [from, to]) {
      await walkTo(page, name);
      await page.keyboard.press('Enter');
    }
  },
};

export async function play(page, from, to, way = by.click) {
  await page.locator(`[data-square="${from}"][data-movable]`).waitFor();
  await way(page, from, to);
}

/** Matches that are made, read and played through the API, beside the pages under test. */
export function matchesOn(site) {
  const start = async (setUp = {}) => (await site.server.call(create, setUp)).createMatch.id;
  const stateOf = async (id) => (await site.server.call(read, { id })).match;
  const move = (match, side, from, to) => site.server.call(PlayMoveDocument, { match, side, from, to });
  return {
    start,
    stateOf,
    move,
    openMatch: async (setUp, device = tv, search = '?side=both') =>
      site.open(`/matches/${await start(setUp)}${search}`, device),
    /** Plays the first legal move, so many times. */
    async playOn(id, plies) {
      for (let ply = 0; ply < plies; ply++) {
        const { turn, legalMoves } = await stateOf(id);
        await move(id, turn, legalMoves[0].from, legalMoves[0].to);
      }
    },
  };
}
