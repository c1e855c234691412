import type { IncomingMessage } from 'node:http';
import { SIGNED_IN_COOKIE } from '@coldspot/contracts';
import { hashToken } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import { parse } from 'cookie';
import type { CookieOptions, Response } from 'express';
import { GatewaySettings } from '../config';

@Injectable()
export class SessionCookies {
  readonly name: string;
  private readonly options: CookieOptions;

  constructor({ PUBLIC_URL }: GatewaySettings) {
    const secure = PUBLIC_URL.startsWith('https:');
    // The prefix stops a neighbouring subdomain from planting a session; browsers allow it on TLS only.
    this.name = secure ? '__Host-coldspot_session' : 'coldspot_session';
    this.options = { secure, sameSite: 'lax', path: '/' };
  }

  /** The token itself goes no further than here. */
  tokenHash({ headers }: IncomingMessage): string | undefined {
    const token = parse(headers.cookie ?? '')[this.name];
    return token ? hashToken(token) : undefined;
  }

  /** Without `expires`, the browser forgets the session when it closes. */
  set(response: Response, token: string, expires?: Date): void {
    const options = { ...this.options, maxAge: expires && expires.getTime() - Date.now() };
    response.cookie(this.name, token, { ...options, httpOnly: true });
    response.cookie(SIGNED_IN_COOKIE, '1', options);
  }

  clear(response: Response): void {
    response.clearCookie(this.name, this.options).clearCookie(SIGNED_IN_COOKIE, this.options);
  }
}
