import { Refusal } from '../../src/contract/refusal.ts';
import { sameData } from '../../src/contract/same-data.ts';
import { events } from '../../src/games/bowling/league/rules/events.ts';
import * as rules from '../../src/games/bowling/league/rules/lookups.ts';
import { lineUpOf } from '../../src/games/bowling/league/rules/line-up.ts';
import { scheduleOf } from '../../src/games/bowling/league/rules/season/season.ts';
import { Office, teamsIn } from './office.ts';

/** A secretary's random command. Many are refused. */
function commandFor({ league }: Office, roll: (bound: number) => number, fresh: string) {
  const pick = (all) => all[roll(all.length)];
  const [week, team] = [1 + roll(league.weeks.length), 1 + roll(league.teams.length)];
  const name = () => pick(league.bowlers).name;
  const scores = (score) =>
    lineUpOf(league, league.weeks[week - 1], team).map(({ kind, bowler }, index) => ({
      ...{ week, team, game: 1, position: index + 1 },
      score: score(bowler ? { bowler: rules.nameOf(league, bowler), pins: 100 + roll(99) } : { kind }),
    }));
  const addTeam = () => ({ type: 'addTeam', team: { name: fresh, bowlers: [{ name: fresh }] } });
  return pick([
    addTeam,
    addTeam,
    () => ({ type: 'removeTeam', team }),
    () => ({ type: 'restoreTeam', team }),
    () => ({ type: 'withdrawTeam', team, fromWeek: week }),
    () => ({ type: 'withdrawTeam', team, fromWeek: pick([1, null]) }),
    () => ({ type: 'amendScores', scores: scores((own) => own), file: pick([true, undefined]) }),
    () => ({ type: 'amendScores', scores: scores((own) => ({ ...own, bowler: name() })) }),
    () => ({ type: 'amendScores', scores: scores(() => null) }),
    () => ({ type: 'mergeRoster', rows: [{ name: pick([fresh, name()]), team }] }),
    () => ({ type: 'undoImport' }),
    () => ({ type: 'removeBowler', name: name() }),
    () => ({ type: 'mergeBowlers', keep: name(), drop: name() }),
    () => ({ type: 'restoreBowler', bowler: 1 + roll(league.bowlers.length) }),
    () => ({ type: 'setLineUp', week, team, lineUp: [{ bowler: name() }, { kind: 'VACANT' }] }),
    () => ({ type: 'declareForfeit', week, team, forfeit: pick([true, false]) }),
    () => ({ type: 'adjustPoints', week, team, points: roll(2), reason: 'Late' }),
    () => ({ type: 'scheduleWeek', week, teams: scheduleOf(league, week).toReversed() }),
    () => ({ type: 'updateLeague', changes: { weeks: 2 + roll(3) } }),
    () => ({ type: 'updateLeague', changes: { positionRounds: [week], segmentStarts: pick([[], [2]]) } }),
    () => ({ type: pick(['startWeek', 'seatMeeting']), week, team }),
    () => ({ type: pick(['takeBackWeek', 'clearMeeting']), week, team }),
  ])();
}

const hasTwin = (all) => new Set(all).size < all.length;

function faultsOf(league: Office['league']): string[] {
  const listed = league.teams.flatMap(({ bowlers }) => bowlers);
  const isGone = (bowler) => league.bowlers[bowler - 1].removed;
  return league.weeks.flatMap((week, index) => {
    const schedule = scheduleOf(league, index + 1);
    const teams = Object.entries(week.teams).map(([team, own]) => ({ team: Number(team), ...own }));
    const bowlersOf = (starters = []) => starters.flatMap((each) => each?.bowler ?? []);
    const inUse = schedule.slice(0, schedule.findLastIndex(Boolean) + 1);
    const faults = {
      'a team twice': hasTwin(schedule.filter(Boolean)),
      'a team that is out': schedule.some((team) => team && rules.isOut(league, team, index + 1)),
      'more pairs than lanes': inUse.length > league.settings.lanes.length,
      'results with no meeting': teams.some((own) => rules.hasResult(own) && !schedule.includes(own.team)),
      'a meeting parted on its lanes': week.seatings.some(
        (each) => rules.isSeated(each) && !rules.pairsOf(schedule).some((pair) => sameData(pair, each.teams)),
      ),
      'a bowler twice in the scores': hasTwin(teams.flatMap((own) => bowlersOf(rules.scoresOf(own)))),
      'a bowler twice in a line-up': teams.some(({ lineUp }) => hasTwin(bowlersOf(lineUp))),
      'a bowler in two teams': hasTwin(listed),
      'a bowler who is gone': [
        ...listed,
        ...teams.flatMap((own) => bowlersOf([...rules.scoresOf(own), ...(own.lineUp ?? [])])),
      ].some(isGone),
    };
    return Object.keys(faults).filter((fault) => faults[fault]);
  });
}

test("no run of a secretary's commands breaks a league, or stores an event that cannot be read", () => {
  let state = 1;
  const roll = (bound) => (state = (state * 48_271) % (2 ** 31 - 1)) % bound;
  const stored = new Set();
  for (let run = 0; run < 30; run++) {
    const teams = teamsIn('Ana Bia', 'Cai Dan', 'Eva Fay');
    const office = new Office({ teamSize: 2, games: 1 }, teams, { weeks: 3, lanes: [...'123456'] });
    for (let step = 0; step < 80; step++) {
      const command = commandFor(office, roll, `New ${step}`);
      const event = office.run(command);
      if (!event || event instanceof Refusal) continue;
      stored.add(command.type);
      events[event.type].parse(JSON.parse(JSON.stringify(event)));
      expect({ run, command, faults: faultsOf(office.league) }).toEqual({ run, command, faults: [] });
    }
  }
  expect(stored.size).toBe(19);
});
