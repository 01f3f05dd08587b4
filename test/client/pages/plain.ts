import { connect } from 'placar/client';
import type { chat } from '../game.ts';

const table = connect<typeof chat>();
table.subscribe(({ view }) => (document.title = view?.hand ?? ''));
