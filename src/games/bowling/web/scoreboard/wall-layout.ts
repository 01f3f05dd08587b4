// Lengths of text are in ems, and those of the screen in pixels.

export interface Box {
  readonly width: number;
  readonly height: number;
}

/** What a letter of the display face takes on average, and what a score and the margins take beside a name. */
const [letter, besideName] = [0.43, 2.3];
const lineHeight = 1.12;
/** The height of a tile's heading and margins, in lines. */
const heading = 1.25;
/** A name is cut short rather than make its tile's type smaller than this many letters allow. */
const [fewestLetters, mostLetters] = [5, 14];
/** Below this a TV cannot be read across a room, so a tile shows fewer bowlers at once. */
const leastShareOfScreen = 1 / 36;

const sizeFor = ({ width, height }: Box, lines: number, letters: number) =>
  Math.min(height / (lineHeight * (lines + heading)), width / (letters * letter + besideName));

/** The grid in which a party of four has the largest type. */
export function gridFor(count: number, { width, height }: Box) {
  const grids = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const [columns, rows] = [index + 1, Math.max(1, Math.ceil(count / (index + 1)))];
    return { columns, rows, tile: { width: width / columns, height: height / rows } };
  });
  return grids.reduce((best, each) => (sizeFor(each.tile, 4, 9) > sizeFor(best.tile, 4, 9) ? each : best));
}

/** How many of these names a tile shows at once, and in what size of type. */
export function typeFor(tile: Box, names: readonly string[], screenHeight: number) {
  const least = screenHeight * leastShareOfScreen;
  const most = Math.max(2, Math.floor(tile.height / (lineHeight * least) - heading));
  const lines = Math.ceil(names.length / Math.max(1, Math.ceil(names.length / most)));
  const letters = Math.min(mostLetters, Math.max(fewestLetters, ...names.map(({ length }) => length)));
  const largest = sizeFor(tile, Math.max(2, lines), fewestLetters);
  return { lines, size: Math.min(largest, Math.max(least, sizeFor(tile, lines, letters))) };
}
