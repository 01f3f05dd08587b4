import { listOf, setting, wholeNumber, type ValuesOf } from '#input/settings.ts';
import { StartupError } from '#startup-error.ts';

export const settings = {
  webhooks: setting({
    variable: 'PLACAR_WEBHOOKS',
    flag: '--webhooks <list>',
    about:
      'the addresses to which each result is posted, each with any #after=NUMBER&secret=SECRET of its own',
    schema: listOf('addresses', (given) => given),
    fallback: [] as readonly string[],
  }),
  webhookSecret: setting({
    variable: 'PLACAR_WEBHOOK_SECRET',
    flag: '--webhook-secret <secret>',
    about: 'what signs the webhooks that have no secret of their own, or two while it is being changed',
    schema: listOf('secrets', (given) => given),
    fallback: [] as readonly string[],
  }),
  webhooksAfter: setting({
    variable: 'PLACAR_WEBHOOKS_AFTER',
    flag: '--webhooks-after <number>',
    about: 'a new receiver is not sent the results up to this number',
    schema: wholeNumber(2 ** 31 - 1),
    fallback: 0,
  }),
};

export type WebhookSettings = ValuesOf<typeof settings>;

export interface Receiver {
  /** Without its options. */
  readonly address: string;
  /** Its place in the setting, from 1, by which logs and metrics know it. */
  readonly label: string;
  readonly secrets: readonly string[];
  /** A result's number, or "now". */
  readonly after: string | undefined;
}

const secretForm = /^(whsec_)?([\dA-Za-z+/]{4}){8,}([\dA-Za-z+/]{2}==|[\dA-Za-z+/]{3}=)?$/;
const optionForm = /^(secret=.*|after=(now|\d{1,10}))$/;

/** An address may be a secret too, as a chat's is, so no message repeats a value. */
function readReceiver(given: string, label: string, shared: readonly string[]): Receiver {
  const wrong = (how: string) => new StartupError(`Address ${label} of PLACAR_WEBHOOKS ${how}`);
  const [address = '', ...fragment] = given.split('#');
  const url = /^https?:\/\//i.test(address) ? URL.parse(address) : null;
  if (!url || url.port === '0') throw wrong('is not one such as https://example.com/placar.');
  if (url.username || url.password)
    throw wrong('has a user or a password. A receiver checks the signature instead.');

  // URLSearchParams would read a secret's + as a space.
  const options = fragment.flatMap((each) => each.split('&'));
  const values = (name: string) =>
    options.filter((each) => each.startsWith(`${name}=`)).map((each) => each.slice(name.length + 1));
  if (!options.every((each) => optionForm.test(each)) || values('after').length > 1)
    throw wrong('may have after its # one after=NUMBER or after=now, and secret=SECRET, joined by &.');

  const secrets = values('secret').length > 0 ? values('secret') : shared;
  if (secrets.length === 0 || !secrets.every((secret) => secretForm.test(secret))) {
    throw wrong(
      `needs a PLACAR_WEBHOOK_SECRET, or a #secret= of its own, of whsec_ and 24 bytes or more in base64. Make one with\n\n  node -p "'whsec_' + crypto.randomBytes(24).toString('base64')"`,
    );
  }
  return { address, label, secrets, after: values('after')[0] };
}

/** Throws a `StartupError` for one that is wrong. */
export function receiversOf({ webhooks, webhookSecret }: WebhookSettings): Receiver[] {
  const receivers = webhooks.map((given, index) => readReceiver(given, String(index + 1), webhookSecret));
  const twin = receivers.find((each) => receivers.find(({ address }) => address === each.address) !== each);
  if (twin) throw new StartupError(`Address ${twin.label} of PLACAR_WEBHOOKS is given twice.`);
  return receivers;
}
