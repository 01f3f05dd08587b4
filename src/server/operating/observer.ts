import type { Logger } from 'pino';
import type { Observer } from '../../engine/observer.ts';
import type { Metrics } from './metrics.ts';

/** Turns what the engine tells into metrics and log lines. */
export function observe(metrics: Metrics, log: Logger): Observer {
  return {
    command: (game, outcome) => metrics.countCommand(game, outcome),
    committed(events, seconds) {
      metrics.groupSize.observe(events);
      metrics.commitSeconds.observe(seconds);
    },
    heard: (at) => metrics.feedLag.observe(Math.max(0, Date.now() - at) / 1000),
    trouble(doing, error) {
      metrics.failures.inc({ doing });
      log.warn({ err: error }, `the database failed while ${doing}`);
    },
  };
}
