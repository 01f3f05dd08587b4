import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { shipped } from '#built.ts';
import type { VariantName } from '../match/rules/variant.ts';
import type { EndingTables } from './endings/endings.ts';
import { countIn, hasTable } from './endings/numbering.ts';

/** What Placar has worked out about a club variant. `npm run train` makes its files. */
export interface Knowledge {
  /** Without them, a search judges by the plain evaluation. */
  readonly weights?: Int16Array;
  readonly endings?: EndingTables;
}

const folderOf = (variant: VariantName) => `checkers/${variant.toLowerCase()}`;

export const weightsFile = (variant: VariantName) => shipped(`${folderOf(variant)}/weights.br`);

/** `1001.br` has a man to move against a king. */
export const endingFile = (variant: VariantName, material: number) =>
  shipped(`${folderOf(variant)}/${[0, 1, 2, 3].map((kind) => countIn(material, kind)).join('')}.br`);

const unpack = (file: URL) => brotliDecompressSync(readFileSync(file));

/** Each table is read when a search first comes to its material. */
export function endingsOf(variant: VariantName): EndingTables {
  const tables = new Array<Uint8Array | null | undefined>(256).fill(undefined);
  return (material) => {
    if (tables[material] === undefined) {
      tables[material] = hasTable(material) ? unpack(endingFile(variant, material)) : null;
    }
    return tables[material] ?? undefined;
  };
}

export function knowledgeOf(variant: VariantName): Knowledge {
  if (variant === 'HOUSE') return {};
  return {
    weights: new Int16Array(new Uint8Array(unpack(weightsFile(variant))).buffer),
    endings: endingsOf(variant),
  };
}
