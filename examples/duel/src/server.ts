import { createPlacar } from 'placar';
import { duel } from './duel.js';

const placar = await createPlacar({ games: [duel], builtIn: [], port: 4000, dataDir: 'data' });
console.log(`Play at ${placar.url}/graphql`);

process.once('SIGINT', () => void placar.stop());
