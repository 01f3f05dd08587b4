import { BlockList, isIP } from 'node:net';
import type { Config } from '../../config.ts';
import { StartupError } from '../../startup-error.ts';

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
