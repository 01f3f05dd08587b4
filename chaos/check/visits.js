import { eventsIn } from './events.js';

const told = ['VisitStarted', 'VisitEnded', 'VisitAmended'];

function partyOpenedBy({ type, party, opens }) {
  if (type === 'BallRolled') return opens?.party;
  return type === 'LaneOpened' || type === 'MeetingSeated' ? party : undefined;
}

/** By its party's id: how often each visit was opened and cleared, and what the feed says of its start and its ends. */
export function visitsIn(journal) {
  const visits = new Map();
  const visit = (id) => visits.get(id) ?? visits.set(id, { opened: 0, cleared: 0, feed: [] }).get(id);
  // A league has a MeetingSeated of its own.
  for (const event of eventsIn(journal.filter(({ stream }) => /^(bowling|result):/.test(stream)))) {
    if (partyOpenedBy(event)) visit(partyOpenedBy(event)).opened++;
    if (event.type === 'LaneCleared') visit(event.party).cleared++;
    if (told.includes(event.result)) visit(event.data.visit).feed.push(event.result);
  }
  return visits;
}

/** On every lane, a visit starts once and ends at its first clearing. Each later one, after it was brought back, only amends it. */
export function checkVisits(journal) {
  return [...visitsIn(journal)].flatMap(([id, { opened, cleared, feed }]) => {
    const ends = Array.from({ length: cleared }, (_, index) => (index === 0 ? 'VisitEnded' : 'VisitAmended'));
    if (opened === 1 && String(feed) === String(['VisitStarted', ...ends])) return [];
    const detail = `${id} was opened ${opened} and cleared ${cleared} times, and the feed has [${feed}]`;
    return { kind: 'visit not told once', detail };
  });
}
