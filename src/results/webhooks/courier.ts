import type { Background, Surroundings } from '#api/module.ts';
import { WorkLease } from '#database/work-lease.ts';
import { repeat } from '#engine/repeat.ts';
import { readResults } from '../feed/read.ts';
import { siteId, webhookId, webhookKind } from './kind.ts';
import { placeSite } from './placement.ts';
import { post, type Failure } from './post.ts';
import { receiversOf, type Receiver, type WebhookSettings } from './settings.ts';

const pauseMs = 250;
const pageSize = 100;
/** A page is read again after this long, so that progress is stored and an erased name is not sent late. */
const pageMs = 1000;
const [firstWaitMs, longestWaitMs] = [500, 60_000];

/** Brings the feed to one receiver, in order and at least once. One node does it at a time. */
class Courier implements Background {
  private readonly id: string;
  private readonly lease: WorkLease;
  private readonly stopping = new AbortController();
  private readonly running: Promise<unknown>;
  private placed = false;
  private failures = 0;
  private restsUntil = 0;

  constructor(
    readonly receiver: Receiver,
    private readonly place: () => Promise<void>,
    private readonly around: Surroundings,
  ) {
    this.id = webhookId(receiver.address);
    this.lease = new WorkLease(around.db, `webhook ${this.id}`, () => around.engine.time.now());
    const { signal } = this.stopping;
    const report = (error: unknown) => around.observer.trouble('delivering webhooks', error);
    this.running = Promise.all([
      repeat(() => this.deliver(), pauseMs, signal, report),
      // A slow receiver must not cost this node its lease, or another would post the same result.
      repeat(
        () => this.lease.held().then(() => false),
        pauseMs,
        signal,
        () => undefined,
      ),
    ]);
  }

  /** The results that are still to be delivered, and the age of the oldest. */
  async lag(): Promise<{ results: number; seconds: number }> {
    const {
      results: [oldest],
      count,
    } = await this.waiting(1);
    if (!oldest) return { results: 0, seconds: 0 };
    return {
      results: count - oldest.number + 1,
      seconds: (this.around.engine.time.now() - oldest.at.getTime()) / 1000,
    };
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
    await this.lease.release();
  }

  private async waiting(most: number) {
    const { engine } = this.around;
    const { state } = await engine.read(webhookKind, this.id);
    return readResults(engine, state.number ?? 0, most);
  }

  /** Says whether more may be waiting. */
  private async deliver(): Promise<boolean> {
    const { signal } = this.stopping;
    if (!this.placed) await this.place();
    this.placed = true;
    if (performance.now() < this.restsUntil || !(await this.lease.held())) return false;
    const { results, count } = await this.waiting(this.failures > 0 ? 1 : pageSize);
    const until = performance.now() + pageMs;
    let number = 0;
    for (const result of results) {
      if (signal.aborted || performance.now() > until) break;
      const fault = await post(this.receiver, result, signal);
      if (fault !== undefined) {
        this.failed(result.number, fault);
        break;
      }
      [number, this.failures] = [result.number, 0];
    }
    if (number > 0) await this.around.engine.execute(webhookKind, this.id, { type: 'Delivered', number });
    return number > 0 && number < count;
  }

  private failed(result: number, { why, waitMs: asked }: Failure): void {
    if (this.stopping.signal.aborted) return;
    const waitMs = Math.max(asked, Math.min(longestWaitMs, firstWaitMs * 2 ** this.failures++));
    this.restsUntil = performance.now() + waitMs;
    const [{ log }, facts] = [this.around, { webhook: this.receiver.label, result, why }];
    if (waitMs === Infinity) log.error(facts, 'a webhook is gone, and is sent nothing until Placar restarts');
    else log.warn({ ...facts, waitMs }, 'a webhook was not taken, and will be tried again');
  }
}

export function deliverWebhooks(around: Surroundings, settings: WebhookSettings): Background[] {
  const receivers = receiversOf(settings);
  const couriers = receivers.map((receiver) => {
    const place = () => placeSite(around, siteId(receiver.address), receivers, settings.webhooksAfter);
    return new Courier(receiver, place, around);
  });
  const meanings = {
    results: 'Results that a webhook has yet to take.',
    seconds: 'The age of the oldest result that a webhook has yet to take.',
  };
  for (const unit of ['results', 'seconds'] as const)
    around.metrics.gauges(`webhook_lag_${unit}`, meanings[unit], 'webhook', () =>
      Promise.all(couriers.map(async (each) => [each.receiver.label, (await each.lag())[unit]] as const)),
    );
  return couriers;
}
