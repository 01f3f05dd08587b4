import { once } from 'node:events';
import { constants } from 'node:os';
import { Worker } from 'node:worker_threads';
import { built } from '#built.ts';

/**
 * Runs the function `name` of a built `file`, one call at a time, at a low priority that leaves the cores to games in
 * play. The worker starts when first needed, and again after a crash or a stop. Piscina would leave the calls that wait
 * behind a crashed worker unanswered, and cannot end only its idle workers, as a server that stops has to.
 */
export class Thread<Work extends (input: never) => unknown> {
  private worker: Worker | undefined;

  constructor(
    private readonly file: URL,
    private readonly name: string,
    private readonly priority = constants.priority.PRIORITY_BELOW_NORMAL,
  ) {}

  /** The next call has to wait until this one has settled. `signal` ends it, and the worker with it. */
  async run(input: Parameters<Work>[0], signal?: AbortSignal): Promise<ReturnType<Work>> {
    const worker = (this.worker ??= this.start());
    const over = new AbortController();
    const abandon = () => this.stop();
    signal?.addEventListener('abort', abandon);
    worker.ref();
    try {
      worker.postMessage(input);
      const [output] = (await Promise.race([
        once(worker, 'message', over),
        once(worker, 'exit', over).then(() => Promise.reject(new Error('A thread ended early.'))),
      ])) as [ReturnType<Work>];
      return output;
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
    const workerData = { file: this.file.href, name: this.name, priority: this.priority };
    const worker = new Worker(built('engine/threads/thread-main.js'), { workerData, execArgv: [] });
    const forget = () => {
      if (this.worker === worker) this.worker = undefined;
    };
    return worker.on('error', forget).on('exit', forget);
  }
}
