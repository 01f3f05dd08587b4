export const frameNumbers = (frames: number) => Array.from({ length: frames }, (_, index) => index + 1);

/** The style of a row of a game's frames, of which the last is wider. */
export const frameColumns = (frames: number) => ({ gridTemplateColumns: `repeat(${frames - 1}, 2fr) 3fr` });
