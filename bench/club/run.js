// What pairing a large Swiss and searching a large archive cost: npm run bench:club [-- pairing|search]
import { printTargets } from '../report.js';
import { measurePairing } from './pairing.js';
import { measureSearch } from './search.js';

const parts = { pairing: measurePairing, search: measureSearch };
const asked = process.argv.slice(2);
const targets = [];
for (const [name, measure] of Object.entries(parts))
  if (asked.length === 0 || asked.includes(name)) targets.push(...(await measure()));
printTargets(targets);
