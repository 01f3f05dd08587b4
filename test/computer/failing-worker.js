/** Answers with the seed, except that it throws at 1 and exits at 2. */
export function think({ seed }) {
  if (seed === 1) throw new Error('It broke.');
  if (seed === 2) process.exit(1);
  return { score: seed };
}
