import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIP } from 'node:net';
import type { Config } from '#config.ts';
import { Refusal } from '#contract/refusal.ts';
import { StartupError } from '#startup-error.ts';

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

const makeKey = `Make one with\n\n  node -p "crypto.randomBytes(24).toString('base64url')"\n\nand set it as PLACAR_API_KEY.`;

export function isLoopback(host: string): boolean {
  const family = isIP(host);
  return family === 0
    ? host.toLowerCase() === 'localhost'
    : loopback.check(host, family === 6 ? 'ipv6' : 'ipv4');
}

/** Refuses settings that would let strangers in unasked, or that no client could meet. */
export function checkExposure(config: Config): void {
  if (config.apiKey !== undefined) {
    if (/^[ -~]+$/.test(config.apiKey)) return;
    throw new StartupError(
      `The key travels in an HTTP header, so it may hold only ASCII characters. ${makeKey}`,
    );
  }
  if (config.private) throw new StartupError(`PLACAR_PRIVATE needs an operator key. ${makeKey}`);
  if (config.privateHistory)
    throw new StartupError(`PLACAR_PRIVATE_HISTORY needs an operator key. ${makeKey}`);
  if (config.open || isLoopback(config.host)) return;
  throw new StartupError(
    `On ${config.host} other machines can reach Placar, so it needs an operator key. ${makeKey} ` +
      'To let anyone who can reach it change any game, set PLACAR_OPEN=true instead.',
  );
}

const proxyHeaders = [
  'forwarded',
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
  'via',
];

/** A proxy opens loopback to other machines, which the check at start cannot see. */
export function forwardingRefusal(
  { apiKey, open }: Pick<Config, 'apiKey' | 'open'>,
  headers: IncomingHttpHeaders,
): Refusal | undefined {
  const header = apiKey === undefined && open !== true && proxyHeaders.find((name) => name in headers);
  if (!header) return undefined;
  const message =
    `This request came through a proxy, as its ${header} header shows, and this server has no operator key. ` +
    'Set PLACAR_API_KEY. To let anyone who can reach the proxy change any game, set PLACAR_OPEN=true instead.';
  return new Refusal('FORBIDDEN', message, { reason: 'forwarded', header });
}
