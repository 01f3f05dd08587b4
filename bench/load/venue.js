// A whole venue behind one address comes back at once, to a server that has just started.
import { randomUUID } from 'node:crypto';
import { operations } from '../clients/operations.js';
import { figure, printTable } from '../report.js';
import { openLine, times } from './line.js';

const [lanes, phones] = [40, 300];
const roll =
  'mutation ($alley: ID!, $requestId: ID) { roll(alley: $alley, name: "Ana", pins: 4, requestId: $requestId) { accepted } }';

/** What a page asks for when its socket is back. */
const ofLane = (alley) => [
  ['Lane', { alley }],
  ['LaneNotices', { alley }],
  ['Server'],
  ['Server'],
  ['{ now }'],
];
const ofLeague = [
  ['League', { id: 'season' }],
  ['LeagueWeek', { id: 'season', week: 32, before: 31 }],
  ['Server'],
  ['Server'],
];
const ofList = [['Tickets'], ['Server'], ['Server']];

export async function venue(start) {
  const alleys = times(lanes, (lane) => `venue-${lane}`);
  const { url, stop } = await start();
  try {
    const devices = [
      ...alleys.flatMap((alley) => [
        ofLane(alley),
        [...ofLane(alley), [roll, { alley, requestId: randomUUID() }]],
      ]),
      ...times(phones, (phone) =>
        phone % 5 === 0 ? ofLeague : phone % 5 === 1 ? ofList : ofLane(alleys[phone % lanes]),
      ),
      [['Desk'], ['Server']],
      [['Lanes'], ['Server']],
    ];
    const started = performance.now();
    const outcomes = await Promise.all(
      devices.map(async (asked) => {
        const { call } = await openLine(url);
        return Promise.allSettled(
          asked.map(([name, variables]) => call(operations[name] ?? name, variables)),
        );
      }),
    );
    const refused = outcomes.flat().filter(({ status }) => status === 'rejected');
    const seconds = (performance.now() - started) / 1000;
    printTable(
      ['devices', 'operations', 's until all were answered'],
      [[devices.length, outcomes.flat().length, figure(seconds)]],
    );
    if (refused[0]) console.log(refused[0].reason.message);
    return [['operations refused as a venue reconnects', refused.length, 'at most', 0]];
  } finally {
    await stop();
  }
}
