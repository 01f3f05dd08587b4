// placar/react.
// eslint-disable-next-line no-restricted-imports -- the one file with a framework
import { useMemo, useSyncExternalStore } from 'react';
import type { AnyGame } from '#library/game/definition.ts';
import { movesBy, tableOver } from './table/connect.ts';
import {
  blank,
  type Table,
  type TableActions,
  type TableOptions,
  type TableSnapshot,
} from './table/types.ts';

/** It connects at its first use after a render, since React may throw a render away. */
function storeOf(options: TableOptions) {
  let table: Table | undefined;
  let users = 0;
  let closed = false;
  const open = () => (table ??= tableOver(undefined, options));

  function subscribe(changed: () => void): () => void {
    if (closed) table = undefined;
    closed = false;
    const stop = open().subscribe(changed);
    users++;
    return () => {
      stop();
      users--;
      // StrictMode subscribes again at once, and a call that an effect has made must live through that.
      queueMicrotask(() => {
        closed = users === 0;
        if (closed) table?.close();
      });
    };
  }

  const actions: TableActions = {
    moves: movesBy((command, fields) => open().moves[command]?.(fields) as Promise<void>),
    join: (given) => open().join(given),
    leave: () => open().leave(),
    addBot: () => open().addBot(),
    removeBot: (seat) => open().removeBot(seat),
    rematch: () => open().rematch(),
    watch: (id) => open().watch(id),
    list: (listener, given) => open().list(listener, given),
    link: () => table?.link() ?? '',
    qr: () => table?.qr() ?? '',
    time: () => table?.time() ?? Date.now(),
  };
  return { subscribe, now: (): TableSnapshot => table?.now ?? blank, actions };
}

/** `connect` for a component: the snapshot and the calls in one object. The calls stay the same until an option changes. */
export function useTable<Game extends AnyGame = AnyGame>({
  game,
  url,
  token,
  id,
  watch,
  storage,
}: TableOptions = {}): TableSnapshot<Game> & TableActions<Game> {
  const { subscribe, now, actions } = useMemo(
    () => storeOf({ game, url, token, id, watch, storage }),
    [game, url, token, id, watch, storage],
  );
  const snapshot = useSyncExternalStore(subscribe, now, () => blank);
  return useMemo(
    () => ({ ...snapshot, ...actions }) as TableSnapshot<Game> & TableActions<Game>,
    [snapshot, actions],
  );
}
