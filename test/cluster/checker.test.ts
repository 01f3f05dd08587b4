import { check } from '../../chaos/check/check.js';
import { taskRequestId } from '../../src/engine/tasks/task.ts';
import { laneKind as bowling } from '../../src/games/bowling/lane/kind.ts';
import { matchKind } from '../../src/games/checkers/match/kind.ts';
import { Table } from '../checkers/table.ts';

const stream = 'bowling:1';
const bowler = '12345678-0000-4000-8000-000000000000';
const party = `party:${bowler}`;
const pins = [3, 4];
const sights = ['', 'Ana3', 'Ana3,4'].map((view, version) => ({ stream, version, view }));

/** Ana rolls 3 and 4 on lane 1, the second at her second attempt, and all is as it should be. */
function soundRun() {
  const events = pins.map((pins, index) => ({
    ...(index === 0 && { opens: { party, alley: '1', announced: true } }),
    ...{ bowler, name: 'Ana', frame: 1, ball: { pins } },
  }));
  const attempts = [
    [{ start: 0, end: 10, changed: true }],
    [
      { start: 20, end: 30, code: 'LOST' },
      { start: 30, end: 40, changed: true },
    ],
  ];
  const published = events.map((event, index) => ({
    version: index + 1,
    ...bowling.publish({ type: 'BallRolled', ...event }),
  }));
  return structuredClone({
    commands: pins.map((pins, index) => ({
      stream,
      requestId: `r${index}`,
      command: { type: 'roll', alley: '1', name: 'Ana', pins },
      attempts: attempts[index],
    })),
    replies: [{ ...sights[1] }, { stream, view: 'Ana3,4' }],
    reads: [
      { ...sights[1], start: 35, end: 45 },
      { ...sights[2], start: 50, end: 60 },
    ],
    screens: [
      { kind: 'state', stream, seen: [{ stream, view: '' }, { ...sights[2] }], errors: [] },
      { kind: 'events', stream, seen: published, errors: [] },
    ],
    journal: events.map((event, index) => ({
      ...{ stream, version: index + 1, at: 0, requestId: `r${index}` },
      ...{ type: 'BallRolled', data: JSON.stringify(event) },
    })),
    rows: { lanes: [{ _id: '1', party }], matches: [], arenas: [] },
    tasks: [],
  });
}

function violationsAfter(doctor) {
  const run = soundRun();
  doctor(run);
  return check(run, run, [bowling]).map(({ kind }) => kind);
}

test('a sound history has no violation', () => {
  expect(violationsAfter(() => {})).toEqual([]);
});

test('a command may be stored although its last attempt was refused, if an earlier one was unanswered', () => {
  const refuse = (run) => (run.commands[1].attempts[1] = { start: 30, end: 40, code: 'TOO_MANY_PINS' });
  expect(violationsAfter(refuse)).toEqual([]);
});

test.each([
  ['lost', 'an acknowledged roll is not stored', (run) => run.journal.pop()],
  ['stored twice', 'a roll is stored again', (run) => run.journal.push({ ...run.journal[1], version: 3 })],
  [
    'stored though refused',
    'a refused roll is stored',
    (run) => (run.commands[0].attempts = [{ code: 'TOO_MANY_PINS' }]),
  ],
  ['never sent', 'nobody sent a stored roll', (run) => run.commands.pop()],
  ['never answered', 'a roll only ever failed', (run) => run.commands[1].attempts.pop()],
  [
    'repeat not recognised',
    'a repeat is refused',
    (run) => run.commands[0].attempts.push({ start: 11, end: 12, code: 'TOO_MANY_PINS' }),
  ],
  ['gap', 'a version is skipped', (run) => (run.journal[1].version = 3)],
  ['against the rules', 'another ball is stored than was sent', (run) => (run.commands[1].command.pins = 5)],
  ['false reply', 'a reply shows what never was', (run) => (run.replies[1].view = 'Ana3,5')],
  ['stale read', 'a read misses an acknowledged roll', (run) => (run.reads[0].start = 41)],
  [
    'stale read',
    'a read finds no game after a roll',
    (run) => run.reads.push({ stream, view: '', start: 11, end: 12 }),
  ],
  [
    'false screen',
    'a screen shows what never was',
    (run) => run.screens[0].seen.unshift({ ...sights[1], view: 'Ana9' }),
  ],
  ['false screen', 'an event is skipped', (run) => run.screens[1].seen.shift()],
  ['false screen', 'an event is altered', (run) => (run.screens[1].seen[0].data.pins = 9)],
  [
    'screen went back',
    'a screen shows an older state',
    (run) => run.screens[0].seen.push(sights[1], sights[2]),
  ],
  ['screen behind', 'a screen ends on an old state', (run) => run.screens[0].seen.pop()],
  ['screen behind', 'the last event never comes', (run) => run.screens[1].seen.pop()],
  ['screen closed', 'a subscription is ended', (run) => run.screens[0].errors.push('UNAVAILABLE')],
  ['wrong row', 'an open lane is not listed', (run) => run.rows.lanes.pop()],
  ['wrong row', 'an unknown match is listed', (run) => run.rows.matches.push({ _id: 'x' })],
  ['slow answer', 'an answer takes over 5 s', (run) => (run.reads[1].end = 5051)],
  [
    'unexpected error',
    'a node fails inside',
    (run) => (run.commands[1].attempts[0].code = 'INTERNAL_SERVER_ERROR'),
  ],
])('the checker says "%s" when %s', (kind, _when, doctor) => {
  expect(violationsAfter(doctor)).toContain(kind);
});

describe('a match whose clock is left to run out', () => {
  const id = '00000000-0000-4000-8000-000000000000';
  const flag = `checkers:${id}/flag`;

  function flagFalls(doctor) {
    const clock = { initialSeconds: 1 };
    const table = new Table(undefined, { clock }).play('c1-d2');
    table.now = 1000;
    table.send({ type: 'callFlag' });
    const requestIds = ['r0', 'r1', taskRequestId({ id: flag, version: 2 })];
    const sent = [
      { type: 'createMatch', variant: 'HOUSE', clock },
      { type: 'move', side: 'BLACK', from: 'c1', to: 'd2' },
    ];
    const run = {
      ...{ replies: [], reads: [], screens: [], tasks: [] },
      commands: sent.map((command, index) => ({
        stream: `checkers:${id}`,
        requestId: requestIds[index],
        command,
        attempts: [{ changed: true }],
      })),
      journal: table.events.map(({ type, ...data }, index) => ({
        ...{ stream: `checkers:${id}`, version: index + 1, at: index === 2 ? 1000 : 0 },
        ...{ requestId: requestIds[index], type, data: JSON.stringify(data) },
      })),
      rows: { lanes: [], matches: [{ _id: id, status: 'FINISHED', current: false }], arenas: [] },
    };
    doctor(run);
    return check(run, run, [matchKind]).map(({ kind }) => kind);
  }

  test('has no violation where its flag falls once', () => {
    expect(flagFalls(() => {})).toEqual([]);
  });

  test.each([
    ['task never done', (run) => run.journal.pop()],
    ['task done twice', (run) => run.journal.push({ ...run.journal[2], version: 4 })],
    ['task not owed', (run) => (run.journal[2].requestId = taskRequestId({ id: flag, version: 1 }))],
    ['task left over', (run) => run.tasks.push({ _id: flag })],
    ['against the rules', (run) => (run.journal[2].at = 999)],
  ])('can show "%s"', (kind, doctor) => {
    expect(flagFalls(doctor)).toContain(kind);
  });
});
