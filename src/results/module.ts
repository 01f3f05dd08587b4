import type { Module } from '#api/module.ts';
import { announce } from './feed/announcer.ts';
import { feedKind } from './feed/kind.ts';
import { ResultsResolver } from './resolver.ts';
import { deliverWebhooks } from './webhooks/courier.ts';
import { webhookKind } from './webhooks/kind.ts';
import { receiversOf, settings, type WebhookSettings } from './webhooks/settings.ts';

export const results: Module = {
  name: 'results',
  shared: true,
  kinds: [{ kind: feedKind }, { kind: webhookKind }],
  settings,
  checkSettings: receiversOf,
  resolvers: [ResultsResolver],
  background: (around, own: WebhookSettings) => [announce(around), ...deliverWebhooks(around, own)],
};
