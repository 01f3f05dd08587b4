import { keepAwake } from '#web/ui/awake.ts';
import { OwnTicket } from './own-ticket.tsx';
import { TicketScreen } from './screen.tsx';
import './waiting.css';

// A phone that has gone dark would miss its call.
keepAwake();

const asked = new URLSearchParams(location.search);

export default function WaitingPage() {
  const ticket = asked.get('ticket');
  return ticket === null ? <TicketScreen /> : <OwnTicket ticket={ticket} day={asked.get('day')} />;
}
