import { useEffect, useState } from 'preact/hooks';
import { createClient } from '#client/index.ts';
import { isFull, type Server } from '#web/browser/rights.ts';
import { forget, fragment, secrets } from '#web/browser/secret.ts';
import { stored } from '#web/browser/storage.ts';
import { ServerDocument } from '#web/generated/graphql.ts';
import { QrCode } from '#web/ui/qr-code.tsx';
import { urlOf } from '#web/ui/share.tsx';
import { arenaPath } from '../entities.ts';
import { v } from '../words.ts';

/** The entry code that a TV shows. The TV does not call with it, so the fight stays on when the code ends. */
const codeOf = (arena: string, given?: string) =>
  stored('localStorage', `placar.joining-code ${arena}`, given);

const askEveryMs = 5000;

function useStanding(token: string): 'open' | 'full' | 'closed' | undefined {
  const [standing, setStanding] = useState<'open' | 'full' | 'closed'>();
  useEffect(() => {
    const client = createClient({ url: location.origin, token });
    let timer: ReturnType<typeof setTimeout> | undefined;
    let over = false;
    function stop(): void {
      over = true;
      clearTimeout(timer);
      client.close();
    }
    async function ask(): Promise<void> {
      const { server } = (await client.query(ServerDocument, {}).catch(() => undefined)) ?? {};
      if (over) return;
      if (server?.grant?.kind === 'ENTRY') setStanding(isFull(server) ? 'full' : 'open');
      timer = setTimeout(() => void ask(), askEveryMs);
    }
    client.watchTokens({
      ended() {
        stop();
        setStanding('closed');
      },
    });
    void ask();
    return stop;
  }, [token]);
  return standing;
}

function Code({ id, server, token }: { id: string; server: Server; token?: string }) {
  const link = { label: v.scan, path: arenaPath(id, 'enter') };
  const url = urlOf({ link, server, granted: token === undefined ? undefined : { token } });
  return (
    <a class="entry-code" href={url}>
      <QrCode text={url} />
      {v.scan}
    </a>
  );
}

function CodeInForce(props: { id: string; server: Server; token: string }) {
  const standing = useStanding(props.token);
  if (!standing) return null;
  return standing === 'open' ? <Code {...props} /> : <p class="muted">{v[standing]}</p>;
}

/** The way in, for visitors to scan. On an open server, an arena with rules needs no code. */
export function Entry({ id, ruled, server }: { id: string; ruled: boolean; server: Server }) {
  const own = server.grant?.kind === 'ENTRY' && server.grant.place === id ? secrets[0] : undefined;
  const [token] = useState(() => codeOf(id, fragment.get('entry') ?? own));
  // A TV that was opened with the entry token itself goes on without it, where it can.
  useEffect(() => {
    if (own === undefined || server.privateReads || codeOf(id) !== own) return;
    forget(own);
    location.reload();
  }, []);
  if (server.open) return ruled ? <Code {...{ id, server }} /> : null;
  return token === null ? null : <CodeInForce {...{ id, server, token }} />;
}
