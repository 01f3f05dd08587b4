import { deskPrefix } from '../play/desk.js';
import { nightPrefix } from '../play/league.js';

/** What is stored, by who checks it: `leagues` and the `desk` with their lanes, the `club` with its matches, the `tables`, the `results`, and the other `games`. */
export function partsOf({ journal, rows, tasks }) {
  const arranged = new Set(
    journal
      .filter(({ type, data }) => type === 'MatchCreated' && /"(board|challenge)":/.test(data))
      .map(({ stream }) => stream),
  );
  const partOf = ({ _id, type, stream = _id.split('/')[0] }) => {
    if (stream === 'result:all' || type === 'results.announce') return 'results';
    if (/^(chairs|table-ticket):/.test(stream)) return 'tables';
    if (new RegExp(`^(\\w+:)?${nightPrefix}`).test(stream)) return 'leagues';
    if (new RegExp(`^(front-desk:|(bowling:)?${deskPrefix})`).test(stream)) return 'desk';
    const ofClub = /^(lobby|tournament|rating|person):/.test(stream);
    return ofClub || arranged.has(stream) || arranged.has(`checkers:${stream}`) ? 'club' : 'games';
  };
  const part = (name) => {
    const own = (all) => all.filter((each) => partOf(each) === name);
    const ownRows = Object.entries(rows).map(([collection, all]) => [collection, own(all)]);
    return { journal: own(journal), tasks: own(tasks), rows: Object.fromEntries(ownRows) };
  };
  return Object.fromEntries(
    ['games', 'leagues', 'desk', 'club', 'tables', 'results'].map((name) => [name, part(name)]),
  );
}
