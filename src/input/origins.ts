/** In a list of origins: a page from anywhere, a local file too, may read. */
export const anyReader = '*';

/** The one spelling of an origin, which may have an app's scheme or stand for every subdomain. */
export function readOrigin(given: string): string | undefined {
  const url = URL.parse(given);
  if (!url || !/^((\*\.)?[\w-]+(\.[\w-]+)*\.?|\[[\da-f:]+\])$/i.test(url.hostname)) return undefined;
  const origin = `${url.protocol}//${url.host}`;
  return url.href.replace(/\/$/, '') === origin ? origin.toLowerCase() : undefined;
}

/** Whether a page's address has one of these origins. */
export function isAmong(origins: readonly string[], address: string): boolean {
  const page = URL.parse(address);
  if (!page) return false;
  return origins.some((origin) => {
    const [scheme, host = ''] = origin.split('//');
    return page.protocol === scheme && hostFits(host, page.host.toLowerCase());
  });
}

/** `*.example.com` is every name below that one, and not that one itself. */
export function hostFits(pattern: string, host: string): boolean {
  return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern;
}
