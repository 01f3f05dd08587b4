/** Cuts items into batches that weigh no more than `most`, as they are asked for. A heavier item goes alone. */
export function* batchesOf<T>(items: Iterable<T>, weigh: (item: T) => number, most: number): Generator<T[]> {
  let batch: T[] = [];
  let weight = 0;
  for (const item of items) {
    if (batch.length > 0 && weight + weigh(item) > most) {
      yield batch;
      [batch, weight] = [[], 0];
    }
    batch.push(item);
    weight += weigh(item);
  }
  if (batch.length > 0) yield batch;
}
