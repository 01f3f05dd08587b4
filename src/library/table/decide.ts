import type { Moment, Typed, Versioned } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { Checked } from '../game/check.ts';
import { hasSeat, type Decision, type Referee, type Scene } from '../game/referee.ts';
import type { Command, Event, Seated, State } from '../game/state.ts';
import { botCommand } from '../game/timers.ts';
import { seatMeant, type Join } from './commands.ts';
import { refuse } from './refusals.ts';
import { addBot, ended, join, leave, rematch } from './seating.ts';
import { hasTooFew, idleTimer, present, sittersOf } from './status.ts';
import type { Ticket } from './ticket.ts';

/** A bot that chooses by chance may try so many moves that the rules refuse. */
const mostTries = 10;

const automatic = (decision: Decision): Event | Refusal | null =>
  decision === null || decision instanceof Refusal ? decision : { ...decision, $: { auto: true } };

function sitterMeant(state: State, command: Command): Seated | Refusal {
  const meant = seatMeant(command, state);
  if (meant === undefined) return refuse.whichSeat();
  return present(state).find(({ seat }) => seat === meant) ?? refuse.emptySeat(meant);
}

function moveOfBot(referee: Referee, { own }: State, seat: string, scene: Scene): Decision {
  let decision: Decision = null;
  for (let tries = 0; tries < mostTries; tries++) {
    const command = referee.askBot(own, seat, scene);
    decision = command ? referee.decide(own, command, scene) : decision;
    if (!command || !(decision instanceof Refusal)) break;
  }
  return decision;
}

/** The first move that any bot has. They take turns at being asked first, and one that throws holds no other up. */
function moveOfBots(referee: Referee, state: State, scene: Scene, version: number): Decision {
  const seats = scene.sitters.flatMap(({ seat, bot }) => (bot ? seat : []));
  const faults: unknown[] = [];
  for (const seat of [...seats.splice(version % seats.length), ...seats])
    try {
      const decision = moveOfBot(referee, state, seat, scene);
      if (decision && !(decision instanceof Refusal)) return decision;
    } catch (fault) {
      faults.push(fault);
    }
  if (faults.length > 0) throw faults[0];
  return null;
}

function play(referee: Referee, state: State, command: Command, { at, version }: Moment): Decision {
  const { game } = referee;
  const { type, fields, timer } = command;
  const scene = { at, sitters: sittersOf(game, state) };
  if (timer === idleTimer) return automatic({ type: 'TableAbandoned' });
  if (timer !== undefined) return automatic(referee.fire(state.own, timer, scene) ?? { type: 'TimerPassed' });
  const isBots = type === botCommand().type;
  if (!isBots && !hasSeat(game, type)) return referee.decide(state.own, command, scene);
  if (hasTooFew(game, state)) return refuse.tooFew(game.table?.min ?? 0);
  if (isBots && fields?.seat !== undefined) return automatic(moveOfBot(referee, state, fields.seat, scene));
  if (isBots) return automatic(moveOfBots(referee, state, scene, version));
  const sitter = sitterMeant(state, command);
  const checked =
    sitter instanceof Refusal ? sitter : referee.check({ type, fields: { ...fields, seat: sitter.seat } });
  return checked instanceof Refusal ? checked : referee.decide(state.own, checked, scene);
}

export function decideAtTable(referee: Referee, state: State, command: Command, moment: Moment): Decision {
  const { game } = referee;
  const mayOpen = command.type === 'join' && (command as Join).chosen;
  if (!state.table && !mayOpen) return refuse.noTable();
  if (command.type === 'join') return join(game, state, moment, command as Join);
  if (command.type === 'addBot') return addBot(game, state, moment.newId());
  if (command.type !== 'leave') return ended(state) ?? play(referee, state, command, moment);
  const sitter = sitterMeant(state, command);
  return sitter instanceof Refusal ? sitter : leave(game, state, sitter);
}

type Vet = (stream: Versioned<State>, decision: Decision) => Typed | Refusal | null;

/** A join with its ticket, or a rematch with its new table. */
export function decideWithAnother(
  game: Checked,
  streams: readonly Versioned<unknown>[],
  command: Command,
  vet: Vet,
): (Typed | null)[] | Refusal {
  if (command.type === 'join') {
    const [table, ticket] = streams as [Versioned<State>, Versioned<Ticket>];
    if (ticket.state.table !== undefined) return refuse.seatedAlready(ticket.state.table);
    const event = vet(table, join(game, table.state, table, command as Join));
    const used = { type: 'TicketUsed', table: table.id };
    return event instanceof Refusal ? event : [event, used];
  }
  const [old, next] = streams as [Versioned<State>, Versioned<State>];
  if (!old.state.table) return refuse.noTable();
  if (!ended(old.state)) return refuse.notOver();
  const sitter = sitterMeant(old.state, command);
  if (sitter instanceof Refusal) return sitter;
  if (sitter.bot) return refuse.botsRematch();
  const seating = vet(next, rematch(game, old, next, sitter));
  if (seating instanceof Refusal) return seating;
  const asking = { type: 'RematchAsked', seat: sitter.seat, next: next.id };
  const asked = seating && vet(old, asking);
  return asked instanceof Refusal ? asked : [asked, seating];
}
