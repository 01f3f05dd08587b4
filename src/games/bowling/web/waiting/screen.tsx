import type { ComponentChild } from 'preact';
import { useServer, useTick } from '#web/browser/hooks.ts';
import { parts } from '#web/browser/parts.ts';
import { runs } from '#web/browser/rights.ts';
import type { TicketFragment } from '#web/generated/graphql.ts';
import { Page } from '#web/ui/page.tsx';
import { Share } from '#web/ui/share.tsx';
import { waitingPath } from '../paths.ts';
import { useTickets } from './tickets.ts';
import { common } from '#web/words.ts';
import { t, waiting as w } from '../words.ts';

const pageMs = 8000;

/** Every ticket and no name, for a TV. */
export function TicketScreen() {
  const { list, waitOf, source } = useTickets();
  const { server } = useServer(source.stale);
  const turn = useTick(pageMs);
  const having = (status: TicketFragment['status']) =>
    list?.tickets.filter((each) => each.status === status) ?? [];
  const [called, seated, queue] = [having('CALLED'), having('SEATED'), having('WAITING')];
  const link = { label: common.tv, path: waitingPath, watches: true };
  return (
    <Page
      title={w.title}
      class="slides tickets"
      forTv
      source={source}
      bar={runs(server) && !server?.open && <Share links={[link]} about={w.title} />}
    >
      {list?.tickets.length === 0 && <p class="nobody">{w.nobody}</p>}
      {list && list.tickets.length > 0 && (
        <>
          <Panel kind="called" title={w.comeToDesk} tickets={called} roomy={3} most={8} turn={turn} />
          <Panel kind="seated" title={w.seated} tickets={seated} roomy={4} most={8} turn={turn}>
            {({ seatedOn }) => w.lanes(seatedOn)}
          </Panel>
          <Panel kind="queue" title={w.queue} tickets={queue} roomy={7} most={30} turn={turn}>
            {waitOf}
          </Panel>
          <p class="estimates muted">{queue.length > 0 ? w.estimates : w.noQueue}</p>
        </>
      )}
    </Page>
  );
}

interface PanelProps {
  readonly kind: string;
  readonly title: string;
  readonly tickets: readonly TicketFragment[];
  /** How many fit in large type, and how many in small. A TV turns pages for any more, and a phone scrolls. */
  readonly roomy: number;
  readonly most: number;
  readonly turn: number;
  /** What goes beside a ticket's number. */
  readonly children?: (ticket: TicketFragment) => ComponentChild;
}

function Panel({ kind, title, tickets, roomy, most, turn, children: detailOf }: PanelProps) {
  const pages = parts(tickets, most);
  const shown = turn % pages.length;
  return (
    <section class={kind} data-crowded={tickets.length > roomy || undefined} data-any={tickets.length > 0}>
      <h2>
        {title}
        {pages.length > 1 && <small>{t.page(shown + 1, pages.length)}</small>}
      </h2>
      <ul>
        {pages.flatMap((page, number) =>
          page.map((each) => (
            <li key={each.ticket} data-later={number !== shown || undefined}>
              <strong>{each.ticket}</strong> {detailOf && <span>{detailOf(each)}</span>}
            </li>
          )),
        )}
      </ul>
    </section>
  );
}
