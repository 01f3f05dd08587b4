import * as lanes from '../../dist/games/bowling/lane/rules/index.js';
import { leagueKind as leagues } from '../../dist/games/bowling/league/kind.js';
import { partsOfPoint } from '../../dist/games/bowling/league/rules/season/meeting.js';
import { season } from '../../dist/games/bowling/league/rules/season/season.js';
import { standingsOf } from '../../dist/games/bowling/league/rules/season/standings.js';
import { leagueSetUp } from '../play/league.js';
import { slipPrefix } from '../play/slips.js';
import { checkApart } from './apart.js';

/** Each sheet as its pair last had it, and the lanes that are in use at the end, by the lanes' own events. */
function replayLanes(journal) {
  const [states, sheets] = [new Map(), new Map()];
  for (const { stream, version, at, type, data } of journal.toSorted((a, b) => a.version - b.version)) {
    const [kind, id] = stream.split(':');
    const last = states.get(stream) ?? { state: lanes.initial(id) };
    const state =
      kind === 'bowling' &&
      lanes.evolve(last.state, { type, ...JSON.parse(data) }, { version, at: Number(at) });
    states.set(stream, { state });
    for (const { name, finish, voided, sheet } of state.party?.bowlers ?? []) {
      const [[league, week], [team, position]] = [id.split('-'), name.split('.').map(Number)];
      const place = { league, week: Number(week), team, game: state.party.gameNumber, position };
      const key = JSON.stringify(place);
      // A pair that a party has moved to has a longer id.
      if (id.length >= (sheets.get(key)?.id.length ?? 0))
        sheets.set(key, {
          ...place,
          id,
          score: finish && !voided ? { bowler: name, pins: lanes.total(sheet) } : null,
        });
    }
  }
  const inUse = [...states].filter(([, { state }]) => state.party ?? state.pairing?.host);
  return { sheets: [...sheets.values()], inUse: inUse.map(([stream]) => stream) };
}

/** The weeks of a league that were started, and neither taken back nor lost with its id. */
function weeksInForce(journal, id) {
  const weeks = new Set();
  const own = journal.filter(({ stream }) => stream === `league:${id}`).sort((a, b) => a.version - b.version);
  for (const { type, data } of own) {
    if (type === 'LeagueCreated') weeks.clear();
    if (type === 'MeetingsCalled') weeks.add(JSON.parse(data).week);
    if (type === 'WeekTakenBack') weeks.delete(JSON.parse(data).week);
  }
  return weeks;
}

/** What a secretary would get by typing those sheets in. */
function typedIn(id, scores) {
  let state = leagues.initial();
  for (const command of [
    { type: 'createLeague', ...leagueSetUp(id) },
    { type: 'amendScores', scores },
  ]) {
    const event = leagues.decide(state, leagues.check(command), {});
    if (event) state = leagues.evolve(state, event, { at: 0 });
  }
  const weeks = season(state.league);
  return {
    standings: standingsOf(state.league, weeks).map(
      ({ team, won, lost, unearned, pins, pinsWithHandicap }) => ({
        team: { number: team },
        ...{ won: won / partsOfPoint, lost: lost / partsOfPoint, unearned: unearned / partsOfPoint },
        ...{ pins, pinsWithHandicap },
      }),
    ),
    bowlers: weeks.at(-1).tallies.map(({ games, pins }) => ({ games, pins })),
  };
}

/** `served` is what each node said of each league at the end. */
export function checkLeagues({ commands, served }, { journal, tasks }) {
  const violations = [];
  const report = (kind, detail) => violations.push({ kind, detail });
  checkApart(commands, { journal, tasks }, report);
  const { sheets, inUse } = replayLanes(journal);
  for (const stream of inUse)
    if (stream.includes(slipPrefix))
      report('pair not cleared', `${stream} has a meeting that its league dismissed`);
  if (!sheets.some(({ score }) => score)) report('no night', 'no league game was finished');
  for (const { id, node, league } of served) {
    const weeks = weeksInForce(journal, id);
    const [due, got] = [
      typedIn(
        id,
        sheets.filter((each) => each.league === id && weeks.has(each.week)),
      ),
      league,
    ].map((each) => JSON.stringify(each));
    if (due !== got) report('wrong standings', `${node} gives ${id} ${got}, and its sheets give ${due}`);
  }
  return violations;
}
