import { TableSession } from './session.ts';
import type { MovesOf, Table, TableOptions } from './types.ts';

/** A page has only the type of its game, so any name is taken for a command's, but for those that JavaScript looks up itself. */
export function movesBy<Game>(send: (command: string, fields?: object) => Promise<void>): MovesOf<Game> {
  return new Proxy<Record<string | symbol, unknown>>(
    {},
    {
      get(moves, name) {
        if (typeof name === 'string' && !(name in moves) && !/^(then|toJSON)$|^[^a-z]/i.test(name))
          moves[name] = (fields?: object) => send(name, fields);
        return moves[name];
      },
    },
  ) as MovesOf<Game>;
}

export function tableOver<Game>(webSocketImpl: unknown, options: TableOptions): Table<Game> {
  const session = new TableSession(webSocketImpl, options);
  const { origin, game, home } = session.site;
  const code = () => encodeURIComponent(session.now.id ?? '');
  const table: Table = {
    get now() {
      return session.now;
    },
    subscribe(listener) {
      // One function may be subscribed twice, and each is stopped alone.
      const own: typeof listener = (now) => listener(now);
      session.listeners.add(own);
      listener(session.now);
      return () => void session.listeners.delete(own);
    },
    moves: movesBy((command, fields = {}) => session.call('move', { command, fields })),
    join({ name, id, unlisted } = {}) {
      // An empty box for a code is no code.
      const typed = id?.trim() ? id : undefined;
      const invited = id === null || unlisted ? null : session.now.invited;
      return session.call('join', { name, id: typed ?? invited ?? undefined, unlisted });
    },
    leave: () => session.call('leave'),
    addBot: () => session.call('addBot'),
    removeBot: (seat) => session.call('removeBot', { seat }),
    rematch: () => session.call('rematch'),
    watch: (id) => session.show(id ?? undefined, { refusal: null }),
    list: (listener, { status } = {}) => session.list(listener, status),
    link: () => (code() ? `${home}?table=${code()}` : home),
    qr: () => code() && `${origin}/${game}/qr/${code()}.svg`,
    time: () => session.time(),
    close: () => session.close(),
  };
  return table as Table<Game>;
}
