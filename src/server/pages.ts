import { Router, type ErrorRequestHandler, type Request, type RequestHandler, type Response } from 'express';
import compressedFiles from 'express-static-gzip';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { built } from '#built.ts';
import { anyReader } from '#input/origins.ts';

/** Safari 14 does not count a page's own WebSocket as 'self'. A policy has no way to name an IPv6 address. */
export const ownSockets = (host = '') =>
  /^[a-z\d.-]+(:\d+)?$/i.test(host) ? ` ws://${host} wss://${host}` : '';

/** A frame can be used to steer a visitor's taps, so only an origin that may write may have one. */
export const framedBy = (origins: readonly string[]) =>
  `frame-ancestors ${origins.filter((origin) => origin !== anyReader).join(' ') || "'none'"}`;

type Policy = (host: string | undefined) => string;

const policy =
  (styles: string, files: string, origins: readonly string[] = []): Policy =>
  (host) =>
    [
      "default-src 'none'",
      "script-src 'self'",
      `style-src ${styles}`,
      `font-src ${files}`,
      `img-src ${files}`,
      `connect-src 'self'${ownSockets(host)}`,
      "base-uri 'none'",
      "form-action 'none'",
      framedBy(origins),
    ].join('; ');

// GraphiQL's dialogs and menus add style elements, and its style sheet holds its fonts.
const graphiql = page('playground/index.html', policy("'self' 'unsafe-inline'", "'self' data:"));

interface Site {
  readonly origins: readonly string[];
  readonly timeZone: string;
}

function webApp({ origins, timeZone }: Site): RequestHandler {
  return page('index.html', policy("'self'", "'self'", origins), timeZone);
}

/** The web app at these paths, the playground, and the files that `vite build` made for them. */
export function pages(paths: readonly string[], site: Site): Router {
  // An asset's name holds a hash of its content, so it can be cached for good.
  const serveStatic = { maxAge: '1y', immutable: true, acceptRanges: false };
  const assets = compressedFiles(fileURLToPath(built('web/assets')), { serveStatic });
  return Router()
    .use('/assets', Router().get('/:name', assets))
    .get('/graphql', playground)
    .get(['/', ...paths], webApp(site));
}

/** Gives a browser the web app's page for an unknown address, or for one that cannot be decoded. Other clients go on. */
export function missingPages(site: Site): [RequestHandler, ErrorRequestHandler] {
  const app = webApp(site);
  const answer = (request: Request, response: Response, others: () => void) => {
    response.vary('Accept');
    const browses = ['GET', 'HEAD'].includes(request.method) && request.accepts('json', 'html') === 'html';
    if (browses) app(request, response.status(404), others);
    else others();
  };
  return [
    (request, response, next) => answer(request, response, next),
    (error, request, response, next) =>
      error instanceof URIError ? answer(request, response, () => next(error)) : next(error),
  ];
}

const playground: RequestHandler = (request, response, next) => {
  response.vary('Accept');
  // A client that accepts anything gets the first of these.
  const wanted = request.accepts('application/json', 'application/graphql-response+json', 'text/html');
  if (wanted !== 'text/html' || 'query' in request.query) {
    next();
    return;
  }
  graphiql(request, response, next);
};

/** A page is told the venue's time zone in its HTML, so that it never shows a time in another, and its own status. */
function page(file: string, contentPolicy: Policy, timeZone = ''): RequestHandler {
  return async (request, response) => {
    const headers = {
      'Content-Security-Policy': contentPolicy(request.headers.host),
      'Cache-Control': 'no-cache',
    };
    const html = await readFile(built(`web/${file}`), 'utf8').catch(() => undefined);
    const told = `data-time-zone="${timeZone}" data-status="${response.statusCode}"`;
    if (html === undefined)
      response.status(503).type('text').send('The pages are not built. Run `npm run build`.\n');
    else response.set(headers).send(html.replace('data-time-zone="" data-status=""', told));
  };
}
