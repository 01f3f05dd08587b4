import { orThrow, Refusal } from '../../src/contract/refusal.ts';
import { check } from '../../src/games/checkers/tournament/rules/commands.ts';
import { decide } from '../../src/games/checkers/tournament/rules/decide.ts';
import { events } from '../../src/games/checkers/tournament/rules/events.ts';
import { evolve } from '../../src/games/checkers/tournament/rules/evolve.ts';
import { seated } from '../../src/games/checkers/tournament/rules/pairing.ts';
import { standingsOf } from '../../src/games/checkers/tournament/rules/standings.ts';
import { contendersOf } from '../../src/games/checkers/tournament/rules/swiss/field.ts';
import { pairSwiss } from '../../src/games/checkers/tournament/rules/swiss/pair.ts';
import { resultOf } from '../../src/games/checkers/tournament/rules/tournament.ts';

export const guests = (count) =>
  Array.from({ length: count }, (_, index) => ({ name: `Guest ${index + 1}` }));

const results = {
  '2-0': 'WHITE_WON',
  '0-2': 'BLACK_WON',
  '1-1': 'DRAW',
  '+-': 'WHITE_BY_FORFEIT',
  '-+': 'BLACK_BY_FORFEIT',
  '--': 'BOTH_FORFEIT',
};

/** One tournament on the pure rules, in which White moves first. A call gives its event, its refusal or null. */
export class Hall {
  state = { tournament: null };
  version = 0;
  ids = 0;
  now = 0;

  constructor(system, entrants, more = {}) {
    const terms = {
      variant: 'INTERNATIONAL',
      rated: false,
      overTheBoard: false,
      rounds: system === 'SWISS' ? 9 : undefined,
    };
    this.created = this.send('createTournament', {
      name: 'Open',
      system,
      entrants: typeof entrants === 'number' ? guests(entrants) : entrants,
      ...terms,
      ...more,
    });
  }

  get tournament() {
    return this.state.tournament;
  }

  get last() {
    return this.tournament.rounds.at(-1);
  }

  /** Such as "1-6 2-5 3-4", with White first, and then any bye. */
  get pairing() {
    return [
      ...this.last.boards.map(({ white, black }) => `${white}-${black}`),
      ...(this.last.bye ? [`(${this.last.bye})`] : []),
    ].join(' ');
  }

  get results() {
    return this.last.boards.map(resultOf);
  }

  get standings() {
    return standingsOf(this.tournament);
  }

  send(type, fields = {}) {
    const command = check({ type, ...fields });
    return command instanceof Refusal ? command : this.tell(command);
  }

  /** A command that is checked already, or is the server's own. */
  tell(command) {
    const event = decide(this.state, command, {
      at: this.now,
      version: this.version,
      newId: () => `m${++this.ids}`,
    });
    if (event === null || event instanceof Refusal) return event;
    const stored = events[event.type].parse(JSON.parse(JSON.stringify(event)));
    this.state = evolve(
      this.state,
      { ...stored, type: event.type },
      { at: this.now, version: ++this.version },
    );
    return event;
  }

  /** The code and reason with which a command is refused. */
  refusal(type, fields = {}) {
    const { code, details } = this.send(type, fields);
    return [code, details?.reason].filter(Boolean).join(' ');
  }

  tryToPair() {
    const found = pairSwiss(contendersOf(this.tournament));
    const pairing = found && {
      boards: found.meetings.map((each) => seated(this.tournament, each)),
      bye: found.bye,
    };
    return this.send('pairRound', { proposal: { version: this.version, pairing } });
  }

  pair() {
    orThrow(this.tryToPair());
    return this.pairing;
  }

  /** The last round's results, board by board, such as "2-0 1-1 +-". One alone is for every board. */
  score(text) {
    const given = text.split(' ');
    for (const index of this.last.boards.keys()) {
      const result = given[index] ?? given[0];
      orThrow(
        this.send('rule', {
          round: this.tournament.rounds.length,
          board: index + 1,
          result: results[result] ?? result,
        }),
      );
    }
    return this;
  }

  /** A round paired by hand, such as "1-2 3-4". */
  byHand(pairs, scores) {
    const boards = pairs
      .split(' ')
      .map((pair) => pair.split('-').map(Number))
      .map(([white, black]) => ({ white, black }));
    orThrow(this.send('pairRound', { boards }));
    return scores ? this.score(scores) : this;
  }
}
