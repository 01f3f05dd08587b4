import type { Surroundings } from '#api/module.ts';
import { allResults, feedKind } from '../feed/kind.ts';
import { siteId, webhookId, webhookKind, type Webhook } from './kind.ts';
import type { Receiver } from './settings.ts';

/**
 * Settles where the receivers at one site go on from, before anything is posted to them. It is safe to repeat, and to
 * run on several nodes. `start` is for a receiver that is new, and neither replaces another nor has its own `after`.
 */
export async function placeSite(
  { engine, log }: Surroundings,
  site: string,
  all: readonly Receiver[],
  start: number,
): Promise<void> {
  const read = async (id: string): Promise<Webhook> => (await engine.read(webhookKind, id)).state;
  const receivers = all.filter(({ address }) => siteId(address) === site);
  const ids = receivers.map(({ address }) => webhookId(address));
  const left = ((await read(site)).receivers ?? []).filter((id) => !ids.includes(id));
  // Where several have left, none can tell which one a newcomer replaces. The one furthest behind loses it nothing.
  const [replaced] = (await Promise.all(left.map(read))).sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  const { count } = (await engine.read(feedKind, allResults)).state;

  for (const { address, label, after } of receivers) {
    const own = await read(webhookId(address));
    const known = own.number === undefined ? replaced : own;
    const moved = after !== undefined && after !== known?.after;
    const wanted = moved ? (after === 'now' ? count : Number(after)) : (known?.number ?? start);
    // A number from before a restore would pass over results that have yet to be decided.
    const number = Math.min(wanted, count);
    const { event } = await engine.execute(webhookKind, webhookId(address), {
      type: 'Placed',
      number,
      after,
    });
    if (!event) continue;
    const facts = { webhook: label, after: number, was: known?.number, head: count };
    if (wanted > count)
      log.warn({ ...facts, wanted }, 'a webhook was to start beyond the feed, and starts at its end');
    else log.info(facts, 'a webhook goes on after this result');
  }
  await engine.execute(webhookKind, site, { type: 'Listed', receivers: ids.sort() });
}
