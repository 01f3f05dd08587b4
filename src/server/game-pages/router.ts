import express, { Router, type Request, type RequestHandler } from 'express';
import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { renderSVG } from 'uqr';
import type { Module } from '#api/module.ts';
import type { Config } from '#config.ts';
import { gamePolicy } from './policy.ts';
import { editionOf, editionPath, reloadingScript } from './reloading.ts';

export type GamePagesConfig = Pick<Config, 'origins' | 'publicUrl' | 'developing'>;

/** Serves what each of a developer's games has under /NAME/. */
export function gamePages(modules: readonly Module[], config: GamePagesConfig): Router {
  const router = Router();
  for (const { name, site } of modules) {
    if (site?.tables) router.get(`/${name}/qr/:code.svg`, qrCode(name, config));
    if (site?.folder === undefined) continue;
    const { folder } = site;
    if (config.developing)
      router.get(`/${name}${editionPath}`, async (_request, response) => {
        response.set('Cache-Control', 'no-store').send(await editionOf(folder));
      });
    router.use(`/${name}`, files(name, folder, config));
  }
  return router;
}

/** It does not ask whether there is such a table, so it helps nobody to guess a code. */
function qrCode(game: string, { publicUrl }: GamePagesConfig): RequestHandler<{ code: string }> {
  return (request, response, next) => {
    const origin = publicUrl ?? originOf(request);
    if (!origin || !/^[a-z\d]{6}$/i.test(request.params.code)) {
      next();
      return;
    }
    const link = `${origin}/${game}/?table=${request.params.code.toUpperCase()}`;
    response
      .set('Cache-Control', 'no-cache')
      .type('svg')
      .send(renderSVG(link, { border: 3 }));
  };
}

/** Behind a proxy that ends TLS, only its header says that the browser used HTTPS. */
function originOf(request: Request): string | undefined {
  const scheme = request.get('X-Forwarded-Proto')?.startsWith('https') ? 'https' : 'http';
  const { host = '' } = request.headers;
  return host.length > 260 ? undefined : URL.parse(`${scheme}://${host}`)?.origin;
}

/** What a path names in the folder, unless it is a dotfile or a link that leads out. */
async function find(folder: string, path: string): Promise<{ file: string; isFolder: boolean } | undefined> {
  try {
    const wanted = decodeURIComponent(path);
    if (/[\\/]\./.test(wanted)) return undefined;
    const [top, file] = await Promise.all([realpath(folder), realpath(join(folder, wanted))]);
    if (!`${file}${sep}`.startsWith(`${top}${sep}`)) return undefined;
    return { file, isFolder: (await stat(file)).isDirectory() };
  } catch {
    return undefined;
  }
}

/** `/tv` is the file tv, or else tv.html, and only then the folder tv. */
async function fileOrPage(folder: string, path: string): ReturnType<typeof find> {
  const exact = await find(folder, path);
  return exact?.isFolder === false ? exact : ((await find(folder, `${path}.html`)) ?? exact);
}

function files(game: string, folder: string, { origins, developing }: GamePagesConfig): RequestHandler {
  const sendFile = express.static(folder, { cacheControl: false, index: false, redirect: false });
  return async (request, response, next) => {
    // Express gives /NAME and /NAME/ the same `path`.
    const [, whole = '', query = ''] = /^([^?]*)(.*)$/.exec(request.originalUrl) ?? [];
    const path = whole.endsWith('/') ? `${request.path}index.html` : request.path;
    const found = ['GET', 'HEAD'].includes(request.method) ? await fileOrPage(folder, path) : undefined;
    if (!found || found.isFolder) {
      // A page's relative links need the slash.
      if (found && !whole.endsWith('/')) response.redirect(`${whole}/${query}`);
      else next();
      return;
    }

    // The edition is read first, so that a change between the two reads reloads the page.
    const isPage = /\.html?$/i.test(found.file);
    const script = isPage && developing ? reloadingScript(game, await editionOf(folder)) : '';
    const html = isPage ? (await readFile(found.file, 'utf8')) + script : undefined;
    response.set({
      'Content-Security-Policy': gamePolicy(request.headers.host, origins, html),
      // No file's name tells its content, so a browser has to ask each time whether it has changed.
      'Cache-Control': 'no-cache',
    });
    if (html === undefined) sendFile(request, response, next);
    else response.send(html);
  };
}
