import { batchesOf } from '../../src/engine/batches.ts';

test.each([
  { weights: [], batches: [] },
  { weights: [4, 6, 1], batches: [[4, 6], [1]] },
  { weights: [11, 1, 12, 2], batches: [[11], [1], [12], [2]] },
])('items that weigh $weights are cut into batches of at most 10', ({ weights, batches }) => {
  expect([...batchesOf(weights, (weight) => weight, 10)]).toEqual(batches);
});
