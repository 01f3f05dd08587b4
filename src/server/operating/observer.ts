import type { Logger } from 'pino';
import type { Refusal } from '#contract/refusal.ts';
import type { Observer } from '#engine/observer.ts';
import type { Metrics } from './metrics.ts';

export function unreadableLine(log: Logger, stream: string, version: number, cause: string): void {
  log.error({ stream, version, cause }, 'a stream has an event that cannot be read');
}

/** Counts and logs the calls that waited too long for their turn. */
export function observeRefusals(metrics: Metrics, log: Logger): (refusal: Refusal, calls: number) => void {
  const help = 'Calls refused unstarted: as the node was busy, or as their client had been too costly.';
  const count = metrics.counter('turned_away_total', help, ['reason']);
  return ({ details }, calls) => {
    const reason = String(details.reason);
    count({ reason }, calls);
    log.warn({ reason, calls }, 'calls waited too long for their turn, and were refused');
  };
}

/** Turns what the engine tells into metrics and log lines. */
export function observe(metrics: Metrics, log: Logger, now: () => number): Observer {
  return {
    command: (kind, outcome) => metrics.countCommand(kind, outcome),
    committed(events, seconds) {
      metrics.groupSize.observe(events);
      metrics.commitSeconds.observe(seconds);
    },
    heard: (at) => metrics.feedLag.observe(Math.max(0, now() - at) / 1000),
    trouble(doing, error) {
      metrics.failures.inc({ doing });
      log.warn({ err: error }, `the database failed while ${doing}`);
    },
    unreadable: (stream, version, cause) => unreadableLine(log, stream, version, cause),
    passedOver: (stream, err) => log.error({ stream, err }, 'a rule failed, so its table was passed over'),
    taskFailed({ id, type, failures }, error, parked) {
      metrics.taskFailures.inc({ type });
      const fields = { task: id, type, failures: failures + 1, err: error };
      if (parked) log.error(fields, 'a task keeps failing, and is parked: see `placar tasks`');
      else log.warn(fields, 'a task failed, and will be tried again');
    },
  };
}
