import { isDay } from '#contract/days.ts';
import { longDay } from '#web/browser/dates.ts';
import { LinkButton } from '#web/ui/links.tsx';
import { Page } from '#web/ui/page.tsx';
import { waitingPath } from '../paths.ts';
import { useTickets } from './tickets.ts';
import { waiting as w } from '../words.ts';

interface Props {
  /** As the address has them. With no day, the ticket is today's. */
  readonly ticket: string;
  readonly day: string | null;
}

interface Standing {
  readonly state: 'waiting' | 'called' | 'seated' | 'gone';
  readonly headline: string;
  readonly detail: string;
  readonly hint?: string;
}

/** One party's ticket, on its phone. */
export function OwnTicket({ ticket, day }: Props) {
  const { list, waitOf, source } = useTickets();
  const isWhole = /^[1-9]\d{0,5}$/.test(ticket) && (day === null || isDay(day));

  function standingIn({ day: today, tickets }: NonNullable<typeof list>): Standing {
    if (!isWhole) return { state: 'gone', headline: w.noTicket, detail: w.checkLink };
    // Numbers start again each day, so today's ticket with this one is another party's.
    if (day && day !== today) return { state: 'gone', headline: w.otherDay, detail: w.ofDay(longDay(day)) };
    const own = tickets.find((each) => each.ticket === Number(ticket));
    if (!own) return { state: 'gone', headline: w.notListed, detail: w.askDesk };
    if (own.status === 'CALLED') return { state: 'called', headline: w.comeToDesk, detail: w.yourTurn };
    if (own.status === 'SEATED')
      return { state: 'seated', headline: w.lanes(own.seatedOn), detail: w.ready(own.seatedOn.length) };
    const headline = w.place(own.place ?? 1);
    return { state: 'waiting', headline, detail: w.expected(waitOf(own)), hint: w.keepOpen };
  }

  const standing = list && standingIn(list);
  return (
    <Page title={isWhole ? w.ticket(ticket) : w.title} class="own-ticket" source={source}>
      {standing && (
        <>
          <section class="card" data-state={standing.state} aria-live="polite" aria-atomic="true">
            {standing.state !== 'gone' && <strong>{ticket}</strong>}
            <h2>{standing.headline}</h2>
            <p>{standing.detail}</p>
          </section>
          {standing.hint && <p class="muted">{standing.hint}</p>}
          <LinkButton to={waitingPath}>{w.wholeList}</LinkButton>
        </>
      )}
    </Page>
  );
}
