import { z } from 'zod';
import { sameData } from '#contract/same-data.ts';
import { StreamReplay } from '#database/rebuild/stream-replay.ts';
import { fieldsIn } from '#engine/event-codec.ts';
import type { Entry } from '#engine/journal.ts';
import { faultIn, type Checked } from '../game/check.ts';
import type { Places } from '../game/definition.ts';
import type { GameKind } from '../game/kind.ts';
import { fieldsOfState, markOf } from '../game/marks.ts';
import { placesOf } from '../game/outcome.ts';
import type { Notes, State } from '../game/state.ts';
import { checkViews, fitting } from '../game/views.ts';

/**
 * How a stored game stands under the rules as they are now. `lost`: it cannot be read at `version`. `outcome`: it had
 * finished, and would have ended otherwise. `state`: it differs in another way.
 */
export interface Difference {
  readonly what: 'lost' | 'outcome' | 'state';
  readonly version: number;
  readonly why: string;
}

const inWords = (places: Places | undefined) =>
  places ? places.map((tied) => tied.join(' = ')).join(' > ') || 'no places' : 'none';

/** The order of seats that have tied means nothing. */
const ranking = (places: Places | undefined) => places?.map((tied) => tied.toSorted());

/** A field that the state has lost is no difference. One that it has gained has no mark. */
function changedFields({ state }: Checked, own: unknown, marks: ReadonlyMap<string, number>): string[] {
  const fields = fieldsOfState(own);
  const isKept = (key: string) =>
    Object.hasOwn(fields, key) || !(state instanceof z.ZodObject) || Object.hasOwn(state.shape, key);
  return [...marks].flatMap(([key, mark]) => (isKept(key) && mark !== markOf(fields[key]) ? key : []));
}

/** One stored game, played again through the rules as they are now, beside what its events say of how it stood. */
export class ReplayedGame {
  readonly replay: StreamReplay;
  private readonly marks = new Map<string, number>();
  private places: Places | undefined;
  private forfeited = false;

  constructor(
    readonly stream: string,
    private readonly kind: GameKind,
  ) {
    this.replay = new StreamReplay(stream, [kind]);
  }

  take(entry: Entry): void {
    this.replay.apply(entry);
    // These are read as they are stored, since they count even where the event no longer fits.
    const { $, forfeit } = (fieldsIn(entry.data) ?? {}) as { $?: Notes; forfeit?: unknown };
    if ($?.places !== undefined) this.places = $.places ?? undefined;
    if (entry.type === 'SeatLeft' && forfeit) this.forfeited = true;
    // An event with no marks, such as an erasure's or an older release's, may have changed any field.
    if (!$?.marks) this.marks.clear();
    for (const [key, mark] of Object.entries($?.marks ?? {})) this.marks.set(key, mark);
  }

  /** Whether it had come to an outcome when it was played. */
  get finished(): boolean {
    const table = this.state?.table;
    return this.places !== undefined || this.forfeited || (table?.endedAt !== undefined && !table.cutShort);
  }

  /** Whether anything is on record to compare it with. */
  get comparable(): boolean {
    return this.marks.size > 0 || this.finished;
  }

  difference(): Difference | undefined {
    const { unreadable, head: { version = 0 } = {} } = this.replay;
    if (unreadable) return { what: 'lost', version: unreadable.version, why: unreadable.why };
    const { game } = this.kind;
    const { own, table } = this.state ?? {};
    let places: Places | undefined;
    try {
      places = table?.cutShort ? this.places : placesOf(game, own);
    } catch (error) {
      return { what: 'lost', version, why: `outcome() throws ${String(error)}` };
    }
    const ends = this.comparable && !sameData(ranking(places), ranking(this.places));
    const fields = changedFields(game, own, this.marks);
    if (!ends && fields.length === 0) return undefined;
    const why = [
      ends && `its outcome was ${inWords(this.places)}, and would be ${inWords(places)}`,
      fields.length > 0 && `its state differs${fields.includes('') ? '' : ` in ${fields.join(', ')}`}`,
    ];
    return {
      what: ends && this.finished ? 'outcome' : 'state',
      version,
      why: why.filter(Boolean).join('; '),
    };
  }

  /** Why a game that can be read could not be shown or played on, if so. */
  unfit(): string | undefined {
    const { game } = this.kind;
    const { own, table } = this.state ?? {};
    try {
      const { error } = fitting(game.state, own);
      if (error) return `its state does not fit the schema (${faultIn(error)})`;
      checkViews(game, { own, table });
      return undefined;
    } catch (error) {
      return `it cannot be shown: ${String(error)}`;
    }
  }

  private get state(): State | undefined {
    return this.replay.head?.state as State | undefined;
  }
}
