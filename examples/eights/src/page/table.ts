import { connect } from 'placar/client';
// Only the type: the rules stay on the server.
import type { game } from '../game.js';

export const table = connect<typeof game>({ watch: document.body.classList.contains('tv') });
