import type { Policy } from '#api/access/policy.ts';
import type { Module } from '#api/module.ts';
import { announce } from './feed/announcer.ts';
import { feedKind } from './feed/kind.ts';
import { ResultsResolver } from './resolver.ts';
import { deliverWebhooks } from './webhooks/courier.ts';
import { webhookKind } from './webhooks/kind.ts';
import { receiversOf, settings, type WebhookSettings } from './webhooks/settings.ts';

/** No client gives these a command. */
const closed: Policy = { ranks: {}, actsAs: () => false };

export const results: Module = {
  name: 'results',
  shared: true,
  kinds: [
    { kind: feedKind, policy: closed },
    { kind: webhookKind, policy: closed },
  ],
  settings,
  checkSettings: receiversOf,
  resolvers: [ResultsResolver],
  background: (around, own: WebhookSettings) => [announce(around), ...deliverWebhooks(around, own)],
};
