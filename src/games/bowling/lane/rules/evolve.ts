import type { Stamp } from '#contract/kind.ts';
import { entriesMended, entriesOf } from './entries.ts';
import type { Change, Event, Joiner, OnSheet, Start } from './events.ts';
import { keptIntoNextGame, keptWithout } from './kept-games.ts';
import type { Bowler, Lane, Party } from './lane.ts';
import { amendmentsKept } from './limits.ts';
import { noticesAfter } from './notices.ts';
import { practiceEnd } from './pair/practice.ts';
import { withSlots } from './pair/slots.ts';
import { withBall, withoutLastBall, type Sheet } from './scoring/sheet.ts';
import { visitAfter } from './visit/evolve.ts';
import { wayBackAfter } from './way-back.ts';

export function initial(alley: string): Lane {
  return { alley, party: null, clearedAt: 0 };
}

/** A party that is moved to a free lane is not the one that the lane was waiting for. */
const changesHands = new Set<Event['type']>(['LaneCleared', 'PartyLeft', 'LaneReleased', 'PartyArrived']);

export function evolve(lane: Lane, event: Event, stamp: Stamp): Lane {
  const { visit, notices = {} } = lane;
  if (event.type === 'CallDiscarded') return lane;
  if (event.type === 'OutOfOrderSet' || event.type === 'DeskCalled' || event.type === 'CallEnded')
    return { ...lane, notices: noticesAfter(notices, event, stamp) };
  if (event.type !== 'LimitSet' && event.type !== 'TimeRanOut') return afterPlay(lane, event, stamp);
  const limit = event.type === 'LimitSet' ? event.limit : visit?.limit;
  return { ...lane, visit: visit && { ...visit, limit, lastFrame: event.lastFrame } };
}

function afterPlay(lane: Lane, event: Change, stamp: Stamp): Lane {
  const next = played(lane, event, stamp);
  const amended =
    'game' in event
      ? [...(lane.amended ?? []), { game: event.game.bowler.id, version: stamp.version }].slice(
          -amendmentsKept,
        )
      : lane.amended;
  const pairing = pairingAfter(lane, event, stamp);
  const changedHandsAt = changesHands.has(event.type) ? stamp.at : lane.changedHandsAt;
  const secondFreedAt = secondFreedAfter(lane, event, stamp);
  const after = {
    ...next,
    visit: visitAfter(lane, next.party, event, stamp),
    notices: lane.notices,
    amended,
    pairing,
    changedHandsAt,
    secondFreedAt,
    wayBack: wayBackAfter(lane, event, stamp),
  };
  const { wayBack } = lane;
  // A party that is brought back has its seats' tokens and its earlier events again.
  return event.type === 'PartyRestored' && wayBack?.step === 'clearLane'
    ? { ...after, clearedAt: wayBack.clearedAt, changedHandsAt: wayBack.changedHandsAt }
    : after;
}

function secondFreedAfter({ secondFreedAt }: Lane, event: Event, { at }: Stamp): number | undefined {
  if (event.type === 'MeetingSeated') return event.secondFreedAt ?? at;
  return event.type === 'PartyArrived' ? at : secondFreedAt;
}

function pairingAfter({ pairing }: Lane, event: Event, { version }: Stamp): Lane['pairing'] {
  const hosts = pairing?.hosts ?? [];
  if (event.type === 'LaneReleased') return { version, hosts };
  if (event.type !== 'LaneJoined') return pairing;
  const host = { alley: event.host, party: event.party };
  return { version, host, hosts: [...new Set([...hosts, event.host])] };
}

function freed({ alley }: Lane, clearedAt: number, transfer?: Lane['transfer']): Lane {
  return { alley, party: null, clearedAt, transfer };
}

function played(lane: Lane, event: Change, { version, at }: Stamp): Lane {
  const { clearedAt } = lane;
  const started = { startedAt: at, since: version, gameNumber: 1 };
  if (event.type === 'LaneCleared') return freed(lane, version);
  if (event.type === 'PartyLeft') {
    const from = event.party.pair?.lanes ?? [lane.alley];
    return freed(lane, version, { party: event.party.id, from, to: event.to, at });
  }
  if (event.type === 'LaneReleased') {
    const { party, to } = event;
    const from = [lane.pairing?.host?.alley ?? '', lane.alley];
    return freed(lane, version, to === undefined ? undefined : { party, from, to, at });
  }
  if (event.type === 'PartyRestored') return { alley: lane.alley, party: event.party, clearedAt };
  if (event.type === 'LaneJoined') return { alley: event.alley, party: null, clearedAt };
  if (event.type === 'MeetingSeated') {
    const { type, party: id, gameNumber, practiceMinutes, secondFreedAt, announced, ...meeting } = event;
    const empty: Party = { id, ...started, gameNumber, scoring: 'TRADITIONAL', walkIn: false, bowlers: [] };
    const practiceUntil = practiceMinutes && practiceEnd(at, practiceMinutes);
    const pair = { ...meeting, moves: 0, revision: 0, firstGame: gameNumber, practiceUntil };
    const party = withSlots(empty, pair, meeting.slots);
    return { alley: meeting.lanes[0] ?? lane.alley, party, clearedAt };
  }
  if (event.type === 'PartyArrived')
    return { alley: event.alley, party: { ...event.party, since: version }, clearedAt };
  if (event.type === 'LaneOpened') {
    const bowlers = event.bowlers.map((joiner) => newBowler(joiner, 1));
    const { party: id, scoring, frames } = event;
    const party = { id, ...started, scoring, frames, walkIn: false, bowlers };
    return { alley: event.alley, party, clearedAt };
  }
  const opens = event.type === 'BallRolled' ? event.opens : undefined;
  const alley = opens?.alley ?? lane.alley;
  const party: Party | null = opens
    ? { id: opens.party, ...started, scoring: 'TRADITIONAL', walkIn: true, bowlers: [] }
    : lane.party;
  return party ? { alley, party: revised(partyAfter(party, event, { at, alley })), clearedAt } : lane;
}

function revised(party: Party): Party {
  const { pair } = party;
  return pair ? { ...party, pair: { ...pair, revision: pair.revision + 1 } } : party;
}

type WithinParty = Exclude<Change, { type: `Lane${string}` | `Party${string}` | 'MeetingSeated' }>;

type OfWholeParty =
  'GameStarted' | 'NextGameUndone' | 'BowlerRestored' | 'MeetingUpdated' | `Practice${string}`;

type Finish = NonNullable<Bowler['finish']>;

export function inNextGame(party: Party, { gameNumber, sheets, meeting }: Start): Party {
  const bowlers = party.bowlers.map(({ finish, voided, disowned, changes, skipped, ...each }, index) => {
    const { bowler: id = each.id, result = null } = sheets[index] ?? {};
    // Whoever bowled a disowned game goes on as a guest.
    const guest = disowned && { person: undefined, member: undefined };
    return { ...each, ...guest, id, sheet: [], previous: [...each.previous, result] };
  });
  const next = { ...party, bowlers, gameNumber, entries: [], kept: keptIntoNextGame(party) };
  return meeting && party.pair ? withSlots(next, party.pair, meeting.slots) : next;
}

function partyAfter(before: Party, event: WithinParty, now: Finish): Party {
  if (event.type === 'GameStarted') return inNextGame(before, event);
  if (event.type === 'NextGameUndone' || event.type === 'BowlerRestored') return event.party;
  if (event.type === 'MeetingUpdated')
    return before.pair ? withSlots(before, before.pair, event.slots, event.card) : before;
  if (event.type === 'PracticeStarted' || event.type === 'PracticeEnded') {
    const practiceUntil = 'minutes' in event ? practiceEnd(now.at, event.minutes) : undefined;
    return { ...before, pair: before.pair && { ...before.pair, practiceUntil } };
  }
  const party = event.type === 'BallRolled' && event.starts ? inNextGame(before, event.starts) : before;
  const bowlers = bowlersAfter(party, event, now);
  if (event.type === 'BallRolled')
    return {
      ...party,
      bowlers,
      entries: [...entriesOf(party), { bowler: event.bowler, frame: event.frame }],
    };
  const kept = event.type === 'BowlerRemoved' ? keptWithout(party, event.bowler) : party.kept;
  return { ...party, bowlers, entries: entriesMended(entriesOf(party), bowlers), kept };
}

function bowlersAfter(
  { bowlers, gameNumber }: Party,
  event: Exclude<WithinParty, { type: OfWholeParty }>,
  now: Finish,
): readonly Bowler[] {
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
        bumpers: undefined,
        unnamed: undefined,
      };
      const updated = bowlers
        .filter(({ id }) => id === event.bowler)
        .map((each) => {
          const disowned = each.person === event.profile.person ? each.disowned : undefined;
          return { ...each, ...cleared, ...event.profile, disowned };
        });
      return bowlers.filter(({ id }) => id !== event.bowler).toSpliced(event.place - 1, 0, ...updated);
    }
    case 'BowlerRemoved':
      return bowlers.filter(({ id }) => id !== event.bowler);
    case 'BowlerSkipped':
      return bowlers.map((each) =>
        each.id === event.bowler ? { ...each, skipped: event.skipped || undefined } : each,
      );
    case 'GameVoided':
    case 'GameUnvoided': {
      const voided = event.type === 'GameVoided' || undefined;
      return bowlers.map((each) => (each.id === event.game.bowler.id ? { ...each, voided } : each));
    }
    case 'GameGiven':
    case 'GameDisowned': {
      const { id, person, disowned } = event.game.bowler;
      return bowlers.map((each) => (each.id === id ? { ...each, person, disowned } : each));
    }
  }
}

function newBowler({ bowler: id, profile }: Joiner, gameNumber: number): Bowler {
  return { id, ...profile, sheet: [], previous: Array<null>(gameNumber - 1).fill(null) };
}
