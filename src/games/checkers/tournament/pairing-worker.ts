import { parentPort, workerData } from 'node:worker_threads';
import { giveWay } from '../give-way.ts';
import type { Contender } from './rules/swiss/contender.ts';
import { pairSwiss } from './rules/swiss/pair.ts';

giveWay();
parentPort?.postMessage(pairSwiss(workerData as Contender[]));
