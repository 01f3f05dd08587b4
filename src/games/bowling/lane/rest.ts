import { needs } from '#api/access/needs.ts';
import { numberIn, type Body } from '#api/rest/body.ts';
import { requestIdOf } from '#api/rest/request-id.ts';
import type { Endpoint, Reply, RestRequest } from '#api/rest/endpoint.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { afterPinfall, partyAfter, partyOn, type PartyAt } from './kind.ts';
import { gamesCsv } from './history/csv.ts';
import * as api from './openapi.ts';
import { readLane } from './pair-source.ts';
import { commandLane, type LaneOutcome } from './pairs.ts';
import { laneId, scores } from './rules/index.ts';
import { refuse } from './rules/refusals.ts';
import { upWithin } from './rules/visit/limit.ts';

const discarded = ({ practice }: LaneOutcome) => ({
  'Placar-Discarded': 'true',
  ...(practice && { 'Placar-Practice': 'true' }),
});

/** The specification's reply has no room for them. A league's bowlers have none, so either lane of a pair says the same. */
const bumpers = (at: PartyAt | null) =>
  at?.party.bowlers.some((each) => each.bumpers) && upWithin(at)?.bumpers
    ? { 'Placar-Bumpers': 'true' }
    : undefined;

async function roll(request: RestRequest): Promise<Reply> {
  const [alley, body] = [request.param('alley'), await request.body()];
  const requestId = requestIdOf(request, body);
  const outcome = await commandLane(request.caller, alley, readRoll(alley, body), requestId);
  const at = await partyAfter(outcome);
  return {
    body: scoreboard(at),
    headers: outcome.event ? bumpers(at) : { ...bumpers(at), ...discarded(outcome) },
  };
}

async function read({ caller, param }: RestRequest): Promise<Reply> {
  const party = partyOn(await readLane(caller, param('alley')));
  if (!party) throw new Refused(refuse.noGame(param('alley')));
  return { body: scoreboard(party), headers: bumpers(party) };
}

async function pinfall(request: RestRequest): Promise<Reply> {
  const [alley, body] = [request.param('alley'), await request.body()];
  const requestId = requestIdOf(request, body);
  const command = { type: 'pinfall', ...readBall(alley, body) } as const;
  const outcome = await commandLane(request.caller, alley, command, requestId);
  const { at, bowler } = await afterPinfall(outcome);
  return {
    body: { accepted: bowler !== undefined, bowler: bowler?.name ?? null, scoreboard: at && scoreboard(at) },
    headers: bowler ? bumpers(at) : discarded(outcome),
  };
}

async function clear(request: RestRequest): Promise<Reply> {
  const alley = request.param('id');
  const { event } = await commandLane(request.caller, alley, { type: 'clearLane' }, requestIdOf(request));
  if (!event) throw new Refused(refuse.noGame(alley));
  return { status: 204 };
}

export const endpoints: Endpoint[] = [
  { route: 'POST /game/:alley/score', needs: needs.writer, api: api.roll, answer: roll },
  { route: 'GET /game/:alley/score', needs: needs.visitor, api: api.read, answer: read },
  { route: 'POST /lanes/:alley/pinfall', needs: needs.writer, api: api.pinfall, answer: pinfall },
  { route: 'GET /bowling/games.csv', needs: needs.list('history'), api: api.games, answer: gamesCsv },
  // Checkers has a GET on this path, and OpenAPI allows a path only one name for its parameter.
  { route: 'DELETE /game/:id', needs: needs.writer, api: api.clear, answer: clear },
];

function readBall(alley: string, body: Body) {
  const named = body.get('alley') ?? '';
  const spelt =
    typeof named === 'number' ? String(named) : typeof named === 'string' ? named.trim() : undefined;
  if (spelt !== '' && (spelt === undefined || orThrow(laneId(spelt)) !== orThrow(laneId(alley))))
    throw new Refused(refuse.twoAlleys(named, alley));
  return {
    pins: numberIn(body.get('pins')),
    foul: yesOrNoIn(body.get('foul')),
    standing: pinsIn(body.get('standing')),
  };
}

function readRoll(alley: string, body: Body) {
  return {
    type: 'roll',
    alley,
    ...readBall(alley, body),
    name: body.get('name'),
    ifBowler: body.get('ifBowler'),
    ifFrame: numberIn(body.get('ifFrame')),
    ifBall: numberIn(body.get('ifBall')),
    ifPinsStanding: numberIn(body.get('ifPinsStanding')),
  } as const;
}

/** As a form, a ticked box or a controller with no booleans says it. */
function yesOrNoIn(value: unknown): unknown {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  return /^(true|1|on|yes)$/i.test(text) ? true : /^(false|0|off|no)$/i.test(text) ? false : value;
}

/** A list, or text such as "7,10" or "[]". Empty text could mean no pins or no reading, and is refused. */
function pinsIn(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(numberIn);
  if (typeof value !== 'string' || !/^\s*(\[[\d\s,]*\]|\d[\d\s,-]*)\s*$/.test(value)) return value;
  return (value.match(/\d+/g) ?? []).map(Number);
}

function scoreboard({ alley, party }: PartyAt) {
  return {
    alley,
    players: party.bowlers.map(({ name, sheet }) => ({
      name,
      frames: scores(sheet, party.scoring).map(({ score }, index) => ({
        balls: sheet[index]?.map((ball) => ball.pins),
        score,
      })),
    })),
  };
}
