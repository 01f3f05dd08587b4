import type { Stamp } from '../../../../engine/kind.ts';
import { entriesMended, entriesOf } from './entries.ts';
import type { Event, Joiner, OnSheet } from './events.ts';
import { keptIntoNextGame, keptWithout } from './kept-games.ts';
import type { Bowler, Lane, Party } from './lane.ts';
import { amendmentsKept } from './limits.ts';
import { withBall, withoutLastBall, type Sheet } from './sheet.ts';

export function initial(alley: string): Lane {
  return { alley, party: null, clearedAt: 0 };
}

export function evolve(lane: Lane, event: Event, stamp: Stamp): Lane {
  const next = played(lane, event, stamp);
  const amended =
    'game' in event
      ? [...(lane.amended ?? []), { game: event.game.bowler.id, version: stamp.version }].slice(
          -amendmentsKept,
        )
      : lane.amended;
  return amended ? { ...next, amended } : next;
}

function played(lane: Lane, event: Event, { version, at }: Stamp): Lane {
  const { clearedAt } = lane;
  const started = { startedAt: at, since: version, gameNumber: 1 };
  if (event.type === 'LaneCleared') return { alley: lane.alley, party: null, clearedAt: version };
  if (event.type === 'PartyLeft')
    return {
      alley: lane.alley,
      party: null,
      clearedAt: version,
      transfer: { party: event.party.id, to: event.to, at },
    };
  if (event.type === 'PartyArrived')
    return { alley: event.alley, party: { ...event.party, since: version }, clearedAt };
  if (event.type === 'LaneOpened') {
    const bowlers = event.bowlers.map((joiner) => newBowler(joiner, 1));
    const party = { id: event.party, ...started, scoring: event.scoring, walkIn: false, bowlers };
    return { alley: event.alley, party, clearedAt };
  }
  const opens = event.type === 'BallRolled' ? event.opens : undefined;
  const alley = opens?.alley ?? lane.alley;
  const party: Party | null = opens
    ? { id: opens.party, ...started, scoring: 'TRADITIONAL', walkIn: true, bowlers: [] }
    : lane.party;
  return party ? { alley, party: partyAfter(party, event, { at, alley }), clearedAt } : lane;
}

type WithinParty = Exclude<Event, { type: 'LaneCleared' | 'PartyLeft' | 'PartyArrived' | 'LaneOpened' }>;

type Finish = NonNullable<Bowler['finish']>;

function partyAfter(party: Party, event: WithinParty, now: Finish): Party {
  const bowlers = bowlersAfter(party, event, now);
  if (event.type === 'BallRolled')
    return {
      ...party,
      bowlers,
      entries: [...entriesOf(party), { bowler: event.bowler, frame: event.frame }],
    };
  if (event.type === 'GameStarted')
    return { ...party, bowlers, gameNumber: event.gameNumber, entries: [], kept: keptIntoNextGame(party) };
  const kept = event.type === 'BowlerRemoved' ? keptWithout(party, event.bowler) : party.kept;
  return { ...party, bowlers, entries: entriesMended(entriesOf(party), bowlers), kept };
}

function bowlersAfter({ bowlers, gameNumber }: Party, event: WithinParty, now: Finish): readonly Bowler[] {
  /** A game that stays finished through a correction keeps its place in the history. */
  const rewrite = (all: readonly Bowler[], { bowler: id, finished }: OnSheet, sheet: (old: Sheet) => Sheet) =>
    all.map((each) =>
      each.id === id
        ? {
            ...each,
            sheet: sheet(each.sheet),
            finish: finished && (each.finish ?? now),
            changes: (each.changes ?? 0) + 1,
            skipped: event.type === 'BallRolled' || finished ? undefined : each.skipped,
          }
        : each,
    );

  switch (event.type) {
    case 'BallRolled': {
      const profile = { name: event.name, counts: true, handicap: 0 };
      const all = bowlers.some(({ id }) => id === event.bowler)
        ? bowlers
        : [...bowlers, newBowler({ bowler: event.bowler, profile }, gameNumber)];
      return rewrite(all, event, (sheet) => withBall(sheet, event.frame, event.ball));
    }
    case 'FrameCorrected':
      return rewrite(bowlers, event, (sheet) => sheet.with(event.frame - 1, event.balls));
    case 'RollUndone':
      return rewrite(bowlers, event, withoutLastBall);
    case 'BallsReassigned':
      return [event.from, event.to].reduce((all, each) => rewrite(all, each, () => each.sheet), bowlers);
    case 'BowlerAdded':
      return [...bowlers, newBowler(event, gameNumber)];
    case 'BowlerUpdated': {
      const cleared = {
        member: undefined,
        person: undefined,
        nameLocked: undefined,
        team: undefined,
        noTap: undefined,
      };
      const updated = bowlers
        .filter(({ id }) => id === event.bowler)
        .map((each) => ({ ...each, ...cleared, ...event.profile }));
      return bowlers.filter(({ id }) => id !== event.bowler).toSpliced(event.place - 1, 0, ...updated);
    }
    case 'BowlerRemoved':
      return bowlers.filter(({ id }) => id !== event.bowler);
    case 'BowlerSkipped':
      return bowlers.map((each) =>
        each.id === event.bowler ? { ...each, skipped: event.skipped || undefined } : each,
      );
    case 'GameStarted':
      return bowlers.map(({ finish, voided, changes, skipped, ...each }, index) => {
        const { bowler: id = each.id, result = null } = event.sheets[index] ?? {};
        return { ...each, id, sheet: [], previous: [...each.previous, result] };
      });
    case 'GameVoided':
      return bowlers.map((each) => (each.id === event.game.bowler.id ? { ...each, voided: true } : each));
    case 'GameGiven': {
      const { id, person } = event.game.bowler;
      return bowlers.map((each) => (each.id === id ? { ...each, person } : each));
    }
  }
}

function newBowler({ bowler: id, profile }: Joiner, gameNumber: number): Bowler {
  return { id, ...profile, sheet: [], previous: Array<null>(gameNumber - 1).fill(null) };
}
