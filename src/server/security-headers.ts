import helmet from 'helmet';
import type { RequestListener } from 'node:http';

const setHeaders = helmet({
  // A page replaces it with its own.
  contentSecurityPolicy: {
    useDefaults: false,
    directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
  },
  // It cannot name the sites that may frame a screen, as frame-ancestors does.
  xFrameOptions: false,
  // Over plain HTTP, as on a venue's network, a browser ignores these two and logs an error for each.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // The gate knows this server's own pages by their Origin and Referer, which "no-referrer" would blank.
  referrerPolicy: { policy: 'same-origin' },
  // The names below this server's are not its to speak for.
  strictTransportSecurity: { includeSubDomains: false },
});

/** Stands in front of `listener`, and not in Express, since a stopping server answers before that. */
export const withSecurityHeaders =
  (listener: RequestListener): RequestListener =>
  (request, response) =>
    setHeaders(request, response, () => listener(request, response));
