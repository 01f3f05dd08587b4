import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Question, Thought } from './search/think.ts';

/** A thread runs only built code, and this finds it from src as from dist. */
const builtWorker = new URL('../../../../dist/games/checkers/computer/worker.js', import.meta.url);

/** One search at a time, on a worker that starts when first needed and again after a crash. */
export class SearchThread {
  private worker: Worker | undefined;

  constructor(private readonly script = builtWorker) {}

  async think(question: Question, signal?: AbortSignal): Promise<Thought> {
    const worker = (this.worker ??= this.start());
    const over = new AbortController();
    const abandon = () => this.stop();
    signal?.addEventListener('abort', abandon);
    worker.ref();
    try {
      worker.postMessage(question);
      const [thought] = (await Promise.race([
        once(worker, 'message', over),
        once(worker, 'exit', over).then(() => Promise.reject(new Error('A search thread ended early.'))),
      ])) as [Thought];
      return thought;
    } finally {
      over.abort();
      signal?.removeEventListener('abort', abandon);
      worker.unref();
    }
  }

  stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private start(): Worker {
    const worker = new Worker(this.script, { execArgv: [] });
    const forget = () => {
      if (this.worker === worker) this.worker = undefined;
    };
    return worker.on('error', forget).on('exit', forget);
  }
}
