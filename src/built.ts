/** A file that the build makes. Threads, child processes and browsers need those even where the server runs from src/. */
export const built = (path: string): URL => new URL(`../dist/${path}`, import.meta.url);

/** A file that comes with Placar and is no code. */
export const shipped = (path: string): URL => new URL(`../assets/${path}`, import.meta.url);
