// The bowling game that the peers run: a board of the same shape as Placar's screens ask for.

export const emptyBoard = (alley) => ({ alley, version: 0, players: [] });

function isOver({ balls }, index) {
  const [first, second = 0] = balls;
  if (index < 9) return first === 10 || balls.length === 2;
  return balls.length === (first + second >= 10 ? 3 : 2);
}

/** Adds a ball in place. */
export function roll(board, name, pins) {
  if (!board.players.some((each) => each.name === name)) board.players.push({ name, total: 0, frames: [] });
  const player = board.players.find((each) => each.name === name);
  const { frames } = player;
  if (frames.length === 0 || isOver(frames.at(-1), frames.length - 1)) frames.push({ balls: [], score: 0 });
  frames.at(-1).balls.push(pins);

  const balls = frames.flatMap((frame) => frame.balls);
  let [at, total] = [0, 0];
  for (const frame of frames) {
    const [first, second = 0, third = 0] = balls.slice(at, at + 3);
    total += first + second + (first === 10 || first + second === 10 ? third : 0);
    frame.score = total;
    at += frame.balls.length;
  }
  player.total = total;
  board.version += 1;
}

export function clear(board) {
  board.players = [];
  board.version += 1;
}

/** Whether the player's latest frame is over. */
export const frameIsOver = ({ frames }) => isOver(frames.at(-1), frames.length - 1);
