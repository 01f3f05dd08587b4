import { parentPort } from 'node:worker_threads';
import { giveWay } from '../give-way.ts';
import { think, type Question } from './search/think.ts';

giveWay();
parentPort?.on('message', (question: Question) => parentPort?.postMessage(think(question)));
