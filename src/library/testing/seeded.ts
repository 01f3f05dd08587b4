import { hash } from 'node:crypto';

/** Numbers from 0 up to 1 that the seed alone decides, by the generator sfc32. Seeds that are close give nothing alike. */
export function seeded(seed: number): () => number {
  const bytes = hash('sha256', String(seed), 'buffer');
  let [a = 0, b = 0, c = 0, count = 0] = [0, 4, 8, 12].map((offset) => bytes.readInt32BE(offset));
  return () => {
    const drawn = (a + b + count) | 0;
    count = (count + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + drawn) | 0;
    return (drawn >>> 0) / 2 ** 32;
  };
}
