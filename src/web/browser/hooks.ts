import { useEffect, useRef, useState } from 'preact/hooks';
import { ServerDocument } from '../generated/graphql.ts';
import { isSecondTap } from './double-tap.ts';
import { Refusal, type Operation, type Subscriber } from '#client/index.ts';
import { ownRefusal, placar } from './placar.ts';
import { takeUnanswered } from './unanswered.ts';
import { common } from '../words.ts';

export interface Loaded<Data> {
  /** The last that arrived, kept while the connection is lost. */
  readonly data: Data | undefined;
  readonly stale: boolean;
  readonly refusal: Refusal | undefined;
}

const nothing = { data: undefined, stale: false, refusal: undefined };

interface Following<Result, Variables> extends Pick<Subscriber<Result, Variables>, 'resume'> {
  /** Results that come faster than this are drawn together. */
  readonly paceMs?: number;
}

/** Follows a subscription. With `fold`, `data` is what that makes of all the results so far. */
export function useLive<Result, Variables, Data = Result>(
  document: Operation<Result, Variables>,
  variables: Variables,
  fold: (result: Result, earlier: Data | undefined) => Data = (result) => result as unknown as Data,
  { resume, paceMs }: Following<Result, Variables> = {},
): Loaded<Data> {
  const [state, setState] = useState<Loaded<Data>>(nothing);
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
    const stop = placar.subscribe(document, variables, {
      resume,
      // Nobody is there to reload a TV, and a refusal may end with the server's next restart.
      retryRefused: true,
      next: (result) => change({ ...nothing, data: fold(result, latest.current.data) }),
      lost: () => change({ stale: true }),
      refused: (refusal) => change({ stale: false, refusal }),
    });
    return () => {
      stop();
      clearTimeout(pause);
    };
  }, [document, JSON.stringify(variables)]);
  return state;
}

/** Asks a query, and again whenever its variables or `again` change. */
export function useQuery<Result, Variables>(
  document: Operation<Result, Variables>,
  variables: Variables,
  again?: unknown,
): Loaded<Result> {
  const [state, setState] = useState<Loaded<Result>>(nothing);
  useEffect(() => {
    const withdrawal = new AbortController();
    const { signal } = withdrawal;
    const lost = () => setState((old) => ({ ...old, stale: true }));
    placar.query(document, variables, { signal, lost }).then(
      (data) => setState({ ...nothing, data }),
      (refusal: unknown) => signal.aborted || setState({ ...nothing, refusal: refusal as Refusal }),
    );
    return () => withdrawal.abort();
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

/** The server's time, with which the component is drawn again every so often. */
export function useServerTime(everyMs: number): number {
  useTick(everyMs);
  return placar.now();
}

/** What a page says of a call that went through. */
export interface Saved {
  /** "Saved", unless given. */
  readonly text?: string | undefined;
  /** Takes the call back. */
  readonly undo?: (() => Promise<unknown>) | undefined;
}

export interface Action {
  /** Runs a call, unless one is still on its way or this is a double tap. Gives undefined where it was not run, or was refused. */
  readonly act: <T>(call: () => Promise<T>) => Promise<T | undefined>;
  /** As `act`, and then says that it went through. */
  readonly save: <T>(
    call: () => Promise<T>,
    saved?: Saved | ((result: T) => Saved),
  ) => Promise<T | undefined>;
  readonly saved: Saved | undefined;
  /** Says that something went through which needed no call, or followed one. No tap can refuse it. */
  readonly say: (saved: Saved) => void;
  readonly busy: boolean;
  readonly refusal: Refusal | undefined;
  /** Shows a refusal that needed no call. */
  readonly refuse: (refusal: Refusal) => void;
  readonly dismiss: () => void;
}

const [savedMs, undoMs] = [4000, 20_000];

/** One call at a time, so that each is made on the state that the one before it left. A tap that is not taken says so. */
export function useAction(): Action {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, refuse] = useState(() => (takeUnanswered() ? ownRefusal(common.unanswered) : undefined));
  const [saved, say] = useState<Saved>();
  useEffect(() => {
    const timer = saved && setTimeout(() => say(undefined), saved.undo ? undoMs : savedMs);
    return () => clearTimeout(timer);
  }, [saved]);
  async function act<T>(call: () => Promise<T>): Promise<T | undefined> {
    if (isSecondTap()) {
      // Where the first tap was refused, that is what matters.
      refuse((first) => first ?? ownRefusal(common.doubleTap));
      return undefined;
    }
    if (running.current) {
      refuse(ownRefusal(common.stillSending));
      return undefined;
    }
    running.current = true;
    setBusy(true);
    refuse(undefined);
    say(undefined);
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
  const save: Action['save'] = (call, told = {}) =>
    act(async () => {
      const result = await call();
      say(typeof told === 'function' ? told(result) : told);
      return result;
    });
  return { act, save, saved, say, busy, refusal, refuse, dismiss: () => refuse(undefined) };
}
