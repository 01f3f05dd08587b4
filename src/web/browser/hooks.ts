import { useEffect, useRef, useState } from 'preact/hooks';
import { ServerDocument, type TypedDocumentString } from '../generated/graphql.ts';
import { isSecondTap } from './double-tap.ts';
import { Refusal } from '#client/index.ts';
import { ownRefusal, run } from './placar.ts';
import { takeUnanswered } from './unanswered.ts';

export interface Loaded<Data> {
  /** The last that arrived, kept while the connection is lost. */
  readonly data: Data | undefined;
  readonly stale: boolean;
  readonly refusal: Refusal | undefined;
}

const askAgainMs = 5000;

const nothing = { data: undefined, stale: false, refusal: undefined };

interface Following<Result, Variables> {
  /** The variables that go on from a result, on the next connection. */
  readonly resume?: (result: Result) => Partial<Variables>;
  /** Results that come faster than this are drawn together. */
  readonly paceMs?: number;
}

/** Follows a subscription. With `fold`, `data` is what that makes of all the results so far. */
export function useLive<Result, Variables, Data = Result>(
  document: TypedDocumentString<Result, Variables>,
  variables: Variables,
  fold: (result: Result, earlier: Data | undefined) => Data = (result) => result as unknown as Data,
  { resume, paceMs }: Following<Result, Variables> = {},
): Loaded<Data> {
  const [state, setState] = useState<Loaded<Data>>(nothing);
  // Nobody is there to reload a TV, and a refusal may end with the server's next restart.
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!state.refusal) return;
    const timer = setTimeout(() => setAttempt((count) => count + 1), askAgainMs);
    return () => clearTimeout(timer);
  }, [state.refusal]);
  const latest = useRef(state);
  useEffect(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    let shown = latest.current;
    function show(): void {
      pause = undefined;
      if (shown === latest.current) return;
      setState((shown = latest.current));
      if (paceMs) pause = setTimeout(show, paceMs);
    }
    function change(changes: Partial<Loaded<Data>>): void {
      latest.current = { ...latest.current, ...changes };
      if (pause === undefined) show();
    }
    // `run` reads these again on each new connection.
    const sent = { ...variables };
    const stop = run(document, sent, {
      next(result) {
        Object.assign(sent as object, resume?.(result));
        change({ ...nothing, data: fold(result, latest.current.data) });
      },
      lost: () => change({ stale: true }),
      refused: (refusal) => change({ stale: false, refusal }),
    });
    return () => {
      stop();
      clearTimeout(pause);
    };
  }, [document, JSON.stringify(variables), attempt]);
  return state;
}

/** Asks a query, and again whenever its variables or `again` change. */
export function useQuery<Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  variables: Variables,
  again?: unknown,
): Loaded<Result> {
  const [state, setState] = useState<Loaded<Result>>(nothing);
  useEffect(() => {
    const stop = run(document, variables, {
      next(data) {
        stop();
        setState({ ...nothing, data });
      },
      lost: () => setState((old) => ({ ...old, stale: true })),
      refused: (refusal) => setState({ ...nothing, refusal }),
    });
    return stop;
  }, [document, JSON.stringify(variables), again]);
  return state;
}

/** The server's settings, and who this page is to it. They can change with a restart, so give `again` its `stale`. */
export function useServer(again?: unknown) {
  const { data, ...rest } = useQuery(ServerDocument, {}, again);
  return { server: data?.server, ...rest };
}

/** Calls `forget` when a game's version falls, as after a restore from a backup. Replies from before it would outrank the game. */
export function useRestore(version: number, forget: () => void): void {
  const last = useRef(version);
  useEffect(() => {
    if (version < last.current) forget();
    last.current = version;
  }, [version]);
}

/** A count that rises every so often. */
export function useTick(everyMs: number): number {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((count) => count + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return tick;
}

export interface Action {
  /** Runs a call, unless one is still on its way or this is a double tap. Gives undefined where it was not run, or was refused. */
  readonly act: <T>(call: () => Promise<T>) => Promise<T | undefined>;
  readonly busy: boolean;
  readonly refusal: Refusal | undefined;
  /** Shows a refusal that needed no call. */
  readonly refuse: (refusal: Refusal) => void;
  readonly dismiss: () => void;
}

/** One call at a time, so that each is made on the state that the one before it left. A tap that is not taken says so. */
export function useAction(): Action {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, refuse] = useState(() => (takeUnanswered() ? ownRefusal('unanswered') : undefined));
  async function act<T>(call: () => Promise<T>): Promise<T | undefined> {
    if (isSecondTap()) {
      // Where the first tap was refused, that is what matters.
      refuse((first) => first ?? ownRefusal('double-tap'));
      return undefined;
    }
    if (running.current) {
      refuse(ownRefusal('still-sending'));
      return undefined;
    }
    running.current = true;
    setBusy(true);
    refuse(undefined);
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refuse(error);
      return undefined;
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { act, busy, refusal, refuse, dismiss: () => refuse(undefined) };
}
