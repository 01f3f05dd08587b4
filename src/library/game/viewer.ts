import type { Permit } from '#api/access/permit.ts';
import type { Versioned } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { present } from '../table/status.ts';
import type { Seated, State } from './state.ts';

/** Whose secrets one caller may see in a game. Seats change hands, so it is asked of each state that is shown. */
export class Viewer {
  private readonly grant;

  constructor(
    private readonly permit: Permit,
    game: string,
  ) {
    this.grant = permit.grants.find((each) => each.game === game);
  }

  /** The same for all who get the same answers. */
  get key(): string {
    const { permit, grant } = this;
    return JSON.stringify([permit.readsAll, grant?.id, permit.person]);
  }

  get hasSeatToken(): boolean {
    return this.grant?.seat !== undefined;
  }

  /** The sitter that their token is for, at whichever table. */
  get sitterId(): string | undefined {
    return this.grant?.sitter;
  }

  /** Who they are at a table, by their token or else their personal link. */
  sitterIn(state: State): Seated | undefined {
    const { permit, sitterId } = this;
    const sitters = present(state);
    return sitters.find(({ id }) => id === sitterId) ?? sitters.find(({ person }) => permit.isCaller(person));
  }

  /** The seat whose view they get: the one `asked` for, if they may see it, and else their own. */
  seatIn({ id, state }: Versioned<State>, asked?: string): string | undefined | Refusal {
    const { permit, sitterId } = this;
    const grant = this.grant?.place === id ? this.grant : undefined;
    const own = state.table ? this.sitterIn(state)?.seat : grant?.seat;
    if (grant && sitterId !== undefined && own === undefined) return shared.unauthenticated('left');
    if (asked === undefined || asked === own) return own;
    if (permit.readsAll || (grant && grant.seat === undefined && !grant.readOnly)) return asked;
    if (permit.lack) return shared.unauthenticated(permit.lack);
    return shared.forbidden((grant ?? own) ? 'seat' : 'place');
  }

  /** For the answer to a call that has been carried out. It falls back on what they may still see. */
  seatAfter(current: Versioned<State>, asked?: string): string | undefined {
    const seats = [this.seatIn(current, asked), this.seatIn(current)];
    return seats.find((seat): seat is string | undefined => !(seat instanceof Refusal));
  }
}
