import { Router } from 'express';
import { needs } from '#api/access/needs.ts';
import { restRouter, send } from '#api/rest/router.ts';
import type { Metrics } from './metrics.ts';
import { Readiness } from './readiness.ts';
import type { Traffic } from './traffic.ts';

interface Parts {
  readonly metrics: Metrics;
  readonly traffic: Traffic;
  readonly presence: { renew(): Promise<void> };
  readonly follower: { readonly live: boolean };
  readonly engine: { readonly watchedStreams: number; readonly unreadableStreams: number };
  readonly clock: { readonly systemAheadMs: number };
  readonly hub: { readonly subscribers: number };
  readonly sockets: () => { readonly open: number };
}

/** /readyz and /metrics. */
export function operatingRoutes({
  metrics,
  traffic,
  presence,
  follower,
  engine,
  clock,
  hub,
  sockets,
}: Parts): Router {
  metrics.gauge('subscribers', 'Running subscriptions.', () => hub.subscribers);
  metrics.gauge('open_sockets', 'Open WebSockets.', () => sockets().open);
  metrics.gauge('watched_streams', 'Lanes, matches and arenas being followed.', () => engine.watchedStreams);
  metrics.gauge('feed_live', '1 while the change stream answers, else 0.', () => Number(follower.live));
  metrics.gauge(
    'unreadable_streams',
    'Streams in which this node met an event that it cannot read.',
    () => engine.unreadableStreams,
  );
  metrics.gauge(
    'clock_ahead_seconds',
    "How far this machine's clock is ahead of the database's.",
    () => clock.systemAheadMs / 1000,
  );
  const readiness = new Readiness({
    stopping: () => traffic.stopping,
    feedLive: () => follower.live,
    write: () => presence.renew(),
  });
  const scrape = async () => {
    return { headers: { 'Content-Type': metrics.contentType }, chunks: [await metrics.scrape()] };
  };
  const scraping = restRouter([{ route: 'GET /metrics', needs: needs.staff, answer: scrape }]);
  return Router()
    .get('/readyz', async (_request, response) => {
      const reason = await readiness.obstacle();
      send(
        response,
        reason ? { status: 503, body: { status: 'unready', reason } } : { body: { status: 'ready' } },
      );
    })
    .use(scraping);
}
