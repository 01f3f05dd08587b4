import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const seconds = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];

let ofProcess: Registry | undefined;

/** Its monitors cannot be stopped, so all the servers of a process share them. */
function processRegistry(): Registry {
  if (!ofProcess) collectDefaultMetrics({ register: (ofProcess = new Registry()) });
  return ofProcess;
}

/** One server's figures, for Prometheus. */
export class Metrics {
  private readonly registry = Registry.merge([processRegistry()]);
  /** Plain numbers until a scrape, since prom-client checks and hashes labels at every step. */
  private readonly unscraped = new Map<string, Map<string, number>>();
  private readonly commands = new Counter({
    ...this.named(
      'commands_total',
      'Commands by kind of stream and outcome: changed, unchanged or an error code.',
    ),
    labelNames: ['game', 'outcome'],
  });
  readonly failures = new Counter({
    ...this.named('database_failures_total', 'Calls to the database that failed or took too long.'),
    labelNames: ['doing'],
  });
  readonly taskFailures = new Counter({
    ...this.named('task_failures_total', 'Tries of a task that failed on this node.'),
    labelNames: ['type'],
  });
  readonly commitSeconds = new Histogram({
    ...this.named('commit_seconds', 'How long a majority took to store a group.'),
    buckets: seconds,
  });
  readonly groupSize = new Histogram({
    ...this.named('commit_group_size', 'Events in one commit.'),
    buckets: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024],
  });
  readonly feedLag = new Histogram({
    ...this.named('feed_lag_seconds', "From another node's deciding an event to this node's hearing of it."),
    buckets: seconds,
  });

  get contentType(): string {
    return this.registry.contentType;
  }

  countCommand(kind: string, outcome: string): void {
    let outcomes = this.unscraped.get(kind);
    if (!outcomes) this.unscraped.set(kind, (outcomes = new Map<string, number>()));
    outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
  }

  /** Gives the way to count more. */
  counter<Label extends string>(name: string, help: string, labelNames: readonly Label[]) {
    const counter = new Counter<string>({ ...this.named(name, help), labelNames });
    return (values: Record<Label, string>, more = 1) => counter.inc(values, more);
  }

  /** A figure that is read only when it is scraped. */
  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.named(name, help), collect: () => gauge.set(read()) });
  }

  /** Figures with a label, read when they are scraped. Where the read fails, they are left out. */
  gauges(
    name: string,
    help: string,
    label: string,
    read: () => Promise<Iterable<readonly [string, number]>>,
  ): void {
    const collect = async () => {
      const values = await read().catch(() => []);
      gauge.reset();
      for (const [labelled, value] of values) gauge.set({ [label]: labelled }, value);
    };
    const gauge: Gauge = new Gauge({ ...this.named(name, help), labelNames: [label], collect });
  }

  scrape(): Promise<string> {
    for (const [game, outcomes] of this.unscraped) {
      for (const [outcome, count] of outcomes) this.commands.inc({ game, outcome }, count);
    }
    this.unscraped.clear();
    return this.registry.metrics();
  }

  private named(name: string, help: string) {
    return { name: `placar_${name}`, help, registers: [this.registry] };
  }
}
