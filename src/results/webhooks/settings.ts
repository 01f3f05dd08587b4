import { listOf, setting, text, wholeNumber, type ValuesOf } from '../../input/settings.ts';
import { StartupError } from '../../startup-error.ts';

export const settings = {
  webhooks: setting({
    variable: 'PLACAR_WEBHOOKS',
    flag: '--webhooks <list>',
    about: 'the addresses to which each result is posted',
    schema: listOf('addresses', (given) => given),
    fallback: [] as readonly string[],
  }),
  webhookSecret: setting({
    variable: 'PLACAR_WEBHOOK_SECRET',
    flag: '--webhook-secret <secret>',
    about: 'what signs the webhooks: whsec_ and 24 bytes or more in base64',
    schema: text,
    fallback: undefined,
  }),
  webhooksAfter: setting({
    variable: 'PLACAR_WEBHOOKS_AFTER',
    flag: '--webhooks-after <number>',
    about: 'results up to this number are posted to nobody',
    schema: wholeNumber(2 ** 31 - 1),
    fallback: 0,
  }),
};

export type WebhookSettings = ValuesOf<typeof settings>;

const secrets = /^(whsec_)?([\dA-Za-z+/]{4}){8,}([\dA-Za-z+/]{2}==|[\dA-Za-z+/]{3}=)?$/;

/** An address may be a secret too, as a chat's is, so no message repeats a value. */
export function checkWebhooks({ webhooks, webhookSecret = '' }: WebhookSettings): void {
  for (const [index, address] of webhooks.entries()) {
    const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
    const which = `Address ${index + 1} of PLACAR_WEBHOOKS`;
    if (!url) throw new StartupError(`${which} is not one such as https://example.com/placar.`);
    if (url.username || url.password)
      throw new StartupError(`${which} has a user or a password. A receiver checks the signature instead.`);
    if (webhooks.indexOf(address) < index) throw new StartupError(`${which} is given twice.`);
  }
  if (webhooks.length === 0 || secrets.test(webhookSecret)) return;
  throw new StartupError(
    `PLACAR_WEBHOOKS needs a PLACAR_WEBHOOK_SECRET of whsec_ and 24 bytes or more in base64. Make one with\n\n  node -p "'whsec_' + crypto.randomBytes(24).toString('base64')"`,
  );
}
