/** Judges the generator's position as a search changes it. Plies count from the search's root. */
export interface Evaluation {
  /** The position is a new root. */
  begin(): void;
  /** A move on the generator's stack is about to be made at this ply. */
  follow(move: number, ply: number): void;
  /** For the side to move, where a man is 100. Both sides have pieces. */
  score(ply: number): number;
}
