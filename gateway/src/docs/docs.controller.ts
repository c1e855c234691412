import { dirname } from 'node:path';
import { generalErrors, site } from '@coldspot/contracts';
import { Controller, Get, Header, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Serves } from '../http/serves';
import { SessionCookies } from '../sessions/session-cookies';
import { openApiDocument } from './open-api';

const SWAGGER_UI = dirname(require.resolve('swagger-ui-dist/package.json'));
const ASSETS = ['swagger-ui.css', 'swagger-ui-bundle.js', 'favicon-32x32.png'];
const NOTICES = ['LICENSE', 'NOTICE', 'swagger-ui-bundle.js.LICENSE.txt'];

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
  "connect-src 'self'; frame-ancestors 'none'";

const PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Coldspot API</title>
  <link rel="icon" href="/api/docs/favicon-32x32.png" />
  <link rel="stylesheet" href="/api/docs/swagger-ui.css" />
  <main id="docs"></main>
  <script src="/api/docs/swagger-ui-bundle.js"></script>
  <script src="/api/docs/start.js"></script>
</html>`;

/** The API's description, and a page to browse it that needs no outside host. */
@Controller()
export class DocsController {
  private readonly document: object;

  constructor(cookies: SessionCookies) {
    this.document = openApiDocument(cookies.name);
  }

  @Serves(site.openApi)
  openApi(): object {
    return this.document;
  }

  @Serves(site.docs)
  @Header('Content-Security-Policy', POLICY)
  page(): string {
    return PAGE;
  }

  @Get('api/docs/start.js')
  @Header('Content-Type', 'text/javascript')
  start(): string {
    return "SwaggerUIBundle({ url: '/api/openapi.json', dom_id: '#docs', validatorUrl: null });";
  }

  @Get('api/docs/:asset')
  asset(@Param('asset') asset: string, @Res() response: Response): void {
    if (NOTICES.includes(asset)) response.type('text');
    else if (!ASSETS.includes(asset)) throw generalErrors.no_such_route();
    response.set('Cache-Control', 'public, max-age=3600').sendFile(asset, { root: SWAGGER_UI });
  }
}
