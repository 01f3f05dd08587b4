import { variants, type VariantName } from '../match/rules/variant.ts';
import { assumed, type Assumed, type PdnAssumption } from './assumptions.ts';
import { isLettered, writtenGames, type WrittenGame, type WrittenTag } from './games.ts';
import { isUnknown, namesNoVariant, tagNamed, variantCalled, variantOfGameType } from './header.ts';
import { excerpt, Flaw, type PdnProblem } from './problems.ts';
import { excess, recordOf } from './record.ts';
import { Misfit, replay } from './replay.ts';
import type { GameRecord } from '../match/rules/events.ts';

export type Reading = GameRecord | PdnProblem;

export const isProblem = (reading: Reading): reading is PdnProblem => 'message' in reading;

/** What a person should check of the games that were read. */
export interface PdnReport {
  readonly assumptions: PdnAssumption[];
  /** A player's name, with letters beyond ASCII if any has them, since those show a wrong encoding. */
  readonly sampleName: string | null;
}

/** The games of a text and its problems, each in order. `variant` serves for games that name none. */
export function parsePdn(
  text: string,
  variant?: VariantName,
): PdnReport & { games: GameRecord[]; problems: PdnProblem[] } {
  const reader = new PdnReader(variant);
  const written = [...writtenGames(text)];
  for (const game of written) reader.survey(game);
  const readings = written.map((game) => reader.read(game));
  return {
    games: readings.flatMap((reading) => (isProblem(reading) ? [] : reading)),
    problems: readings.filter(isProblem),
    ...reader.report(),
  };
}

const beyondAscii = /[^ -~]/;

/** Reads one text a game at a time, so that its user can pause. Survey all its games before reading any. */
export class PdnReader {
  /** For each variant, how many games name it, and how many that name none fit it. */
  private readonly named = new Map<VariantName, number>();
  private readonly fits = new Map<VariantName, number>();
  private unnamed = 0;
  /** By message, so that one that is made for many games is listed once. */
  private readonly assumptions = new Map<string, PdnAssumption>();
  private sampleName: string | null = null;

  constructor(private readonly variant?: VariantName) {}

  survey(game: WrittenGame): void {
    const known = this.variantOf(game);
    if (known instanceof Flaw) return;
    if (known) this.named.set(known, (this.named.get(known) ?? 0) + 1);
    else this.unnamed++;
    for (const name of known ? [] : candidates(game))
      if (!(replay(variants[name], game) instanceof Misfit)) this.fits.set(name, this.fitting(name) + 1);
  }

  read(game: WrittenGame): Reading {
    const made = [...game.assumed];
    const record = this.record(game, (each) => made.push(each));
    if (record instanceof Flaw) return record.inGame(game.number);
    for (const each of made) {
      const entry = this.assumptions.get(each.message) ?? { ...each, games: [], line: game.line };
      this.assumptions.set(each.message, entry);
      if (entry.games.at(-1) !== game.number) entry.games.push(game.number);
    }
    for (const { name } of [record.white, record.black]) {
      if (!name || beyondAscii.test(this.sampleName ?? '')) continue;
      if (this.sampleName === null || beyondAscii.test(name)) this.sampleName = name;
    }
    return record;
  }

  report(): PdnReport {
    return { assumptions: [...this.assumptions.values()], sampleName: this.sampleName };
  }

  private record(game: WrittenGame, assume: (each: Assumed) => void): GameRecord | Flaw {
    const known = this.variantOf(game);
    if (known instanceof Flaw) return known;
    const support = (name: VariantName) => (this.named.get(name) ?? 0) + this.fitting(name);
    const tried = known ? [known] : candidates(game).toSorted((a, b) => support(b) - support(a));
    const misfits: Misfit[] = [];
    for (const name of tried) {
      const played = replay(variants[name], game);
      if (played instanceof Misfit) {
        // Other rules might allow just one of the captures, and taking those would be a guess.
        if (played.ambiguous) return played.flaw;
        misfits.push(played);
        continue;
      }
      const doubt = known ? overruledTag(game, name) : this.guess(name, tried);
      if (doubt) assume(doubt);
      if (played.turned) assume(assumed('BOARD_TURNED', {}));
      return recordOf(name, game, played, assume);
    }
    return misfits.reduce((furthest, misfit) => (misfit.played > furthest.played ? misfit : furthest)).flaw;
  }

  private fitting(name: VariantName): number {
    return this.fits.get(name) ?? 0;
  }

  private guess(variant: VariantName, tried: readonly VariantName[]): Assumed {
    const fits = this.fitting(variant);
    const rivals = tried.filter((name) => name !== variant && this.fitting(name) === fits).sort();
    return assumed('VARIANT_GUESSED', { variant, fits, of: this.unnamed, rivals });
  }

  /** Undefined where it has to be guessed. */
  private variantOf(game: WrittenGame): VariantName | Flaw | undefined {
    return game.flaw ?? excess(game) ?? namedIn(game, this.variant) ?? this.variant;
  }
}

/** The variants that a game may be in, the likeliest for its notation first. */
function candidates(game: WrittenGame): readonly VariantName[] {
  if (isLettered(game)) return ['RUSSIAN', 'BRAZILIAN', 'ENGLISH', 'HOUSE'];
  const twoPoints = /^(2-0|1-1|0-2)$/.test(tagNamed(game.tags, 'Result')?.value ?? game.result?.text ?? '');
  return twoPoints
    ? ['INTERNATIONAL', 'ENGLISH', 'RUSSIAN', 'BRAZILIAN']
    : ['ENGLISH', 'INTERNATIONAL', 'RUSSIAN', 'BRAZILIAN'];
}

/** A name is free text, so the variant that was `given` settles one that is unknown. A GameType is a standard number. */
function namedIn({ tags }: WrittenGame, given?: VariantName): VariantName | Flaw | undefined {
  const notPlayed = (tag: 'GameType' | 'Variant', { line, value }: WrittenTag) =>
    Flaw.at(line, 'VARIANT_NOT_PLAYED', { tag, value: excerpt(value) });
  const [type, called] = [tagNamed(tags, 'GameType'), tagNamed(tags, 'Variant')];
  if (type && !isUnknown(type.value)) return variantOfGameType(type.value) ?? notPlayed('GameType', type);
  if (!called || namesNoVariant(called.value)) return undefined;
  return variantCalled(called.value) ?? given ?? notPlayed('Variant', called);
}

function overruledTag({ tags }: WrittenGame, variant: VariantName): Assumed | undefined {
  const value = tagNamed(tags, 'Variant')?.value ?? '';
  if (namesNoVariant(value) || variantCalled(value) === variant) return undefined;
  const typed = !isUnknown(tagNamed(tags, 'GameType')?.value ?? '');
  return assumed(typed ? 'VARIANT_TAG_IGNORED' : 'VARIANT_GIVEN', { value: excerpt(value), variant });
}
