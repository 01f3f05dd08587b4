import { Router, type RequestHandler } from 'express';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file is two folders below the package root, both as source and when built.
const built = fileURLToPath(new URL('../../dist/web/', import.meta.url));

const playgroundPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  // GraphiQL's dialogs and menus add style elements, and its style sheet holds its fonts.
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const precompressed: Readonly<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
};

/** The playground, and the files that `vite build` made for it. */
export function pages(): Router {
  return Router().get('/assets/:name', asset).get('/graphql', playground);
}

/** An asset's name holds a hash of its content, so it can be cached for good. */
const asset: RequestHandler<{ name: string }> = (request, response, next) => {
  const { name } = request.params;
  if (!/^[\w-][\w.-]{0,200}$/.test(name)) {
    next();
    return;
  }
  const type = request.acceptsEncodings('gzip') ? precompressed[extname(name)] : undefined;
  const headers = {
    'Cache-Control': 'public, max-age=31536000, immutable',
    ...(type && { 'Content-Type': type, 'Content-Encoding': 'gzip' }),
  };
  const options = { root: `${built}assets`, acceptRanges: false, headers };
  response.vary('Accept-Encoding').sendFile(type ? `${name}.gz` : name, options, (error?: SendError) => {
    if (!error || response.headersSent) return;
    if (error.status === 404) next();
    else response.status(error.status ?? 500).end();
  });
};

const playground: RequestHandler = (request, response, next) => {
  response.vary('Accept');
  // A client that accepts anything gets the first of these.
  const wanted = request.accepts('application/json', 'application/graphql-response+json', 'text/html');
  if (wanted !== 'text/html' || 'query' in request.query) {
    next();
    return;
  }
  const headers = { 'Content-Security-Policy': playgroundPolicy, 'Cache-Control': 'no-cache' };
  response.sendFile(
    'playground/index.html',
    { root: built, acceptRanges: false, headers },
    (error?: SendError) => {
      if (!error || response.headersSent) return;
      if (error.status !== 404) response.status(error.status ?? 500).end();
      else response.status(503).type('text').send('The playground is not built. Run `npx vite build`.\n');
    },
  );
};

type SendError = Error & { status?: number };
