// The pages import this too.

/** A bowler takes about ten minutes over a game. */
export const minutesAFrame = 1;

interface Stay {
  readonly limit?:
    | { readonly minutes?: number | null | undefined; readonly games?: number | null | undefined }
    | null
    | undefined;
  readonly bowlers: number;
  readonly frames: number;
}

/** How long a party that is seated now will take. With no limit, it is taken to bowl one game. */
export const stayMinutes = ({ limit, bowlers, frames }: Stay) =>
  limit?.minutes ?? (limit?.games ?? 1) * bowlers * frames * minutesAFrame;
