import { tournamentKind } from '../../dist/games/checkers/tournament/kind.js';
import { checkApart } from './apart.js';
import { eventsIn, ofType } from './events.js';

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The events of each stream of one kind, in order, by its id. */
function streamsOf(journal, kind) {
  const streams = new Map();
  for (const event of eventsIn(journal.filter(({ stream }) => stream.startsWith(`${kind}:`)))) {
    const [, id] = event.stamp.stream.split(':');
    if (!streams.has(id)) streams.set(id, []);
    streams.get(id).push(event);
  }
  return streams;
}

const matchesIn = (journal) =>
  [...streamsOf(journal, 'checkers')].map(([id, events]) => ({
    ...events[0],
    id,
    end: events.findLast(({ end }) => end)?.end,
    moves: ofType(events, 'MovePlayed').length,
    told: ofType(events, 'RatingsChanged').length,
  }));

function checkChallenges(journal, matches, report) {
  const accepted = ofType(streamsOf(journal, 'lobby').get('all'), 'ChallengeAccepted');
  if (accepted.length === 0) report('no evening', 'no challenge was accepted');
  for (const id of new Set([...accepted.map(({ id }) => id), ...matches.map(({ challenge }) => challenge)])) {
    const due = accepted.filter((each) => each.id === id).map(({ match }) => match);
    const made = matches.filter(({ challenge }) => challenge === id).map((match) => match.id);
    if (id && (due.length !== 1 || !same(due, made)))
      report('not one match', `the challenge ${id} was accepted as [${due}] and has [${made}]`);
  }
}

/** The matches of a round that was taken back are aborted, and so are no board's. */
function checkBoards(journal, matches, report) {
  for (const [id, events] of streamsOf(journal, 'tournament')) {
    const evolve = (state, event) => tournamentKind.evolve(state, event, event.stamp);
    const { rounds } = events.reduce(evolve, tournamentKind.initial(id)).tournament;
    const live = matches.filter(({ board, end }) => board?.tournament === id && end?.ending !== 'ABORTED');
    const due = rounds.flatMap(({ boards }, round) =>
      boards.map(({ match, played }, index) => `${round + 1}.${index + 1} ${match} ${played}`),
    );
    const made = live.map(({ board, id, end }) => `${board.round}.${board.number} ${id} ${end?.result}`);
    if (!same(due.sort(), made.sort()))
      report('not one match', `${id} has [${due}], and its matches [${made}]`);
  }
  if (!matches.some(({ board, end }) => board && end)) report('no evening', 'no board was played');
}

function checkRatings(journal, matches, served, report) {
  const streams = streamsOf(journal, 'rating');
  const people = [...streams].filter(([id]) => !id.startsWith('match-'));
  const counted = new Map();
  for (const [person, events] of people)
    for (const [index, { match, value }] of events.entries()) {
      const change = { before: events[index - 1]?.value ?? 1500, after: value };
      counted.set(match, [...(counted.get(match) ?? []), { person, change }]);
    }
  for (const { id, rated, end, moves, told, black, white } of matches) {
    const due = rated && end?.ending === 'RESIGNATION' && moves >= 2 ? 1 : 0;
    const [receipts, counts] = [streams.get(`match-${id}`) ?? [], counted.get(id) ?? []];
    const changeOf = ({ person }) => counts.find((each) => each.person === person)?.change;
    if (!same([receipts.length, counts.length, told], [due, 2 * due, due]))
      report('not rated once', `${id} has ${receipts.length} receipts and ${counts.length} ratings`);
    else if (due && !same([receipts[0].black, receipts[0].white], [black, white].map(changeOf)))
      report('rated from a stale rating', id);
  }
  const ladder = people.map(([id, events]) => `${id} ${events.at(-1).value} ${events.length}`).sort();
  for (const { node, rungs = [] } of served) {
    const got = rungs.map(({ person, rating }) => `${person.id} ${rating.value} ${rating.games}`);
    if (!same(got.sort(), ladder)) report('wrong ladder', `${node} gives [${got}], not [${ladder}]`);
  }
}

/** `served` is each node's ladder at the end. */
export function checkClub({ commands, served }, stored) {
  const violations = [];
  const report = (kind, detail) => violations.push({ kind, detail });
  const { journal } = stored;
  const matches = matchesIn(journal);
  checkApart(commands, stored, report);
  checkChallenges(journal, matches, report);
  checkBoards(journal, matches, report);
  checkRatings(journal, matches, served, report);
  return violations;
}
