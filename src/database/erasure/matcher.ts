import { LRUCache } from 'lru-cache';
import { isSeat, type Bearer, type Eraser } from '#contract/erasure.ts';
import { foldCase, isNeutral, longestName } from '#contract/names.ts';
import { Holders, type Holder } from './holders.ts';
import { finderOf, replaceSpans, type Span } from './spans.ts';
import { mentionId, neutralName, textId, type Plan, type Target } from './target.ts';

/**
 * What becomes of a name or a text that is like the target's. An `erased` one is replaced, and a `reworded` one loses
 * some words unasked. A mention stays, since it was not ticked, and so does a registered `namesake`'s name and
 * a stream's `id`.
 */
export type Verdict = 'erased' | 'reworded' | 'mention' | 'near mention' | 'namesake' | 'id';

export interface Reader extends Partial<Pick<Eraser, 'refersTo' | 'isRunning'>> {
  judged(verdict: Verdict, bearer: Bearer, text: string): void;
  /** How often this erasure has passed the stream already. */
  readonly closings?: () => number;
}

const mentionOf = (spans: readonly Span[]): Verdict =>
  spans.some(({ likeness }) => likeness === 'same') ? 'mention' : 'near mention';

/**
 * Says which names in events are a target's. A person's are those on whatever was theirs then, or is theirs in the
 * end. A bare name goes from every field that is just that, but from a holder that ends as a registered person's
 * under that name. Inside a longer text, it goes only where that text is the target's own, or was ticked.
 */
export class Matcher {
  readonly holders = new Holders();
  private readonly names = new Set<string>();
  private readonly people: ReadonlySet<string>;
  private readonly ticked: ReadonlySet<string>;
  private readonly found = new LRUCache<string, Span[]>({ max: 10_000 });
  private find = finderOf([]);
  private findNamesakes = finderOf([]);
  /** The holders of the teams, guilds and links of the target, and those of registered namesakes. */
  private readonly own: Set<string>;
  private readonly ofNamesakes = new Set<string>();
  /** The own ones that have the name. Each one's place here makes its neutral name, so that two never become one. */
  private readonly planned: string[];

  constructor(private readonly target: Target) {
    this.people = new Set(target.people);
    this.ticked = new Set(target.ticked);
    this.planned = [...(target.plan?.own ?? [])];
    this.own = new Set(this.planned);
    for (const name of [...target.names, ...(target.plan?.names ?? [])]) this.learn(name);
  }

  get plan(): Plan {
    return { names: [...this.names], own: [...this.planned] };
  }

  /** Whether stored text, which could not be read as an event, may have the target in it. */
  mayBeIn(data: string): boolean {
    if (this.people.size > 0) return [...this.people].some((id) => data.includes(id));
    const text = foldCase(data);
    return [...this.names].some((name) => text.includes(JSON.stringify(name).slice(1, -1)));
  }

  resembles(text: string | undefined): boolean {
    return text !== undefined && (this.spansIn(text).length > 0 || this.has(text));
  }

  isTheirs({ person = '' }: Bearer): boolean {
    return this.people.has(person);
  }

  /** A stream's id, such as "caio-cup", is no text of an event. */
  isInId(id: string): boolean {
    return this.find(id).some(({ likeness }) => likeness === 'same' || likeness === 'near');
  }

  /** Takes note of a holder that may be the target's, and of a spelling that the target's person has played under. */
  suspect(name: string | undefined, bearer: Bearer): void {
    const { holder, person = '' } = bearer;
    if (this.people.has(person) && name !== undefined) this.learn(name);
    if (this.people.has(person) || this.resembles(name) || this.gave(name, bearer)) this.holders.add(holder);
  }

  /** Comes after every suspect is known. Says whether this is one. */
  seen(name: string | undefined, bearer: Bearer, at: number): boolean {
    const holder = this.holders.see(name, bearer, at);
    if (!holder) return false;
    if (!bearer.copied)
      holder.wasTheirs ||=
        this.people.size > 0
          ? this.people.has(bearer.person ?? '')
          : this.has(name) || this.gave(name, bearer);
    return true;
  }

  /** Comes after every holder has been seen. */
  async settle(): Promise<void> {
    const [registered, namesakes] = [new Map<string, boolean | undefined>(), new Set<string>()];
    const ofOthers = new Set<string>();
    for (const holder of this.holders.values()) {
      const { person, names, has } = holder;
      if (person !== undefined && !this.people.has(person)) {
        if (!registered.has(person)) registered.set(person, await this.target.isRegistered?.(person));
        if (registered.get(person) === false) holder.person = undefined;
      }
      const kept = Object.values(names).filter((name) => this.keeps(holder, name) && this.resembles(name));
      const another = this.people.size > 0 ? this.isAnothers(holder) : kept.some((name) => this.has(name));
      for (const name of kept) namesakes.add(name ?? '');
      for (const each of has) {
        if (another) this.ofNamesakes.add(each);
        (holder.wasTheirs && !another ? this.own : ofOthers).add(each);
      }
    }
    // A team is all its members', but a link for a name on a lane is only one of those who have had that name there.
    // Once names have begun to go, only the plan can tell that there was no other.
    for (const each of this.own)
      if (isSeat(each) && !this.planned.includes(each) && (this.target.plan ?? ofOthers.has(each)))
        this.own.delete(each);
    this.findNamesakes = finderOf(namesakes);
  }

  /** For the events of one stream, in their order. */
  eraser(reader: Reader): Eraser {
    const { refersTo = () => undefined, isRunning = () => false } = reader;
    return {
      name: (name, bearer) => (refersTo(bearer.holder), name && this.name(name, bearer, reader)),
      group: (name, bearer, longest = longestName) => {
        const { holder } = bearer;
        if (
          this.people.size > 0 ||
          !this.has(name) ||
          (this.ofNamesakes.has(holder) && !this.own.has(holder))
        )
          return this.text(name, bearer, longest, reader);
        reader.judged('erased', bearer, name);
        return this.neutral(undefined, reader);
      },
      text: (text, bearer, longest = longestName) => this.text(text, bearer, longest, reader),
      belongs: () => undefined,
      refersTo,
      isRunning,
      notes: new Map(),
    };
  }

  private name(name: string, bearer: Bearer, reader: Reader): string {
    const holder = this.holders.get(bearer.holder);
    const person = bearer.person ?? holder?.person;
    const say = (verdict: Verdict, result = name) => (reader.judged(verdict, bearer, name), result);
    if (isNeutral(name)) return say('erased');
    if (this.people.has(person ?? '')) return say('erased', this.neutral(person, reader));
    if (!this.resembles(name)) return name;
    const spans = this.spansIn(name).filter(({ likeness }) => likeness !== 'part');
    const same = this.has(name);
    if (!same && spans.length === 0) return name;
    if (same && this.own.has(bearer.holder)) return say('erased', this.ownNeutral(bearer));
    if (this.keeps(holder, foldCase(name)) || (same && this.ofNamesakes.has(bearer.holder)))
      return say('namesake');
    // Any text in a result of a developer's game may be a name, and is one if a player of that game had it. A holder
    // that is newer than the survey is judged by this event alone.
    const guest = holder ? holder.wasTheirs : !bearer.copied && person === undefined;
    if (same && this.people.size === 0 && guest) return say('erased', this.neutral(person, reader));
    if (this.ticked.has(mentionId(bearer.what, name)))
      return say('erased', this.neutral(this.tick(name), reader));
    return say(same ? 'mention' : mentionOf(spans));
  }

  private text(text: string, bearer: Bearer, longest: number, reader: Reader): string {
    const say = (verdict: Verdict, result = text) => (reader.judged(verdict, bearer, text), result);
    if (this.isTheirs(bearer) && !isNeutral(text)) return say('erased', this.neutral(bearer.person, reader));
    const spans = this.spansIn(text);
    if (spans.length === 0) return text;
    const sure = this.own.has(bearer.holder) ? this.surelyTheirs(text, spans) : [];
    if (sure.length < spans.length && this.ticked.has(mentionId(bearer.what, text)))
      return say(
        'erased',
        replaceSpans(text, spans, neutralName(this.target.erasure, this.tick(text)), longest),
      );
    if (sure.length < spans.length) say(mentionOf(spans));
    return sure.length > 0
      ? say('reworded', replaceSpans(text, sure, this.ownNeutral(bearer), longest))
      : text;
  }

  /** In Ana's own team, "Ana Lima" may still be a registered namesake. */
  private surelyTheirs(text: string, spans: readonly Span[]): Span[] {
    const others = this.findNamesakes(text).filter(({ likeness }) => likeness !== 'typo');
    const isPartOfAnother = ({ start, end }: Span) =>
      others.some(
        (other) => other.start <= start && end <= other.end && other.end - other.start > end - start,
      );
    return spans.filter((span) => span.likeness !== 'typo' && !isPartOfAnother(span));
  }

  /** A namesake who came after this erasure had passed is someone else, and may share a lane with the first. */
  private neutral(whose: string | number | undefined, reader: Reader): string {
    return neutralName(this.target.erasure, whose, reader.closings?.() ?? 0);
  }

  private ownNeutral({ holder }: Bearer): string {
    if (!this.planned.includes(holder)) this.planned.push(holder);
    return neutralName(this.target.erasure, `own ${this.planned.indexOf(holder)}`);
  }

  /** One number for a ticked text, wherever it stands. */
  private tick(text: string): number {
    const id = textId(text);
    return [...this.ticked].findIndex((each) => each.startsWith(id));
  }

  private learn(name: string): void {
    if (name === '' || isNeutral(name) || this.has(name)) return;
    this.names.add(foldCase(name));
    this.find = finderOf(this.names, { firstNames: this.people.size > 0 });
    this.found.clear();
  }

  private spansIn(text: string): Span[] {
    let spans = this.found.get(text);
    if (!spans) this.found.set(text, (spans = this.find(text)));
    return spans;
  }

  private has(name: string | undefined): boolean {
    return name !== undefined && this.names.has(foldCase(name));
  }

  /** Whether a run of this erasure that was cut off has put this name here. */
  private gave(name: string | undefined, { person }: Bearer): boolean {
    return isNeutral(name ?? '') && name === neutralName(this.target.erasure, person, 0);
  }

  private isAnothers({ person }: Holder): boolean {
    return person !== undefined && !this.people.has(person);
  }

  /** Whether the holder ends as another registered person's, with this folded name. */
  private keeps(holder: Holder | undefined, name: string | undefined): boolean {
    return holder !== undefined && this.isAnothers(holder) && Object.values(holder.names).includes(name);
  }
}
