import {
  accounts,
  auth,
  FAILED_SIGN_IN_LIMIT,
  type MessageView,
  parse,
  RegisterInput,
  sameSitePath,
  sessions,
  SignInInput,
  StartSignInInput,
  USER_AGENT_LENGTH,
  type UserView,
} from '@coldspot/contracts';
import { CallClient, hashToken } from '@coldspot/platform';
import { Controller, HttpCode, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { readIdempotencyKey, readInput } from '../http/read-input';
import { Serves } from '../http/serves';
import { type Counter, RateLimits } from '../rate-limits/rate-limits';
import { SessionCache } from './session-cache';
import { SessionCookies } from './session-cookies';

const FAILED_SIGN_INS: Counter = { name: 'failed-sign-ins', ...FAILED_SIGN_IN_LIMIT };

/** The routes that set or clear the session cookie. */
@Controller()
export class AuthController {
  constructor(
    private readonly calls: CallClient,
    private readonly cookies: SessionCookies,
    private readonly cache: SessionCache,
    private readonly limits: RateLimits,
  ) {}

  @Serves(auth.register)
  async register(
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<UserView> {
    const input = parse(RegisterInput, await readInput(auth.register, request, response));
    const idempotencyKey = readIdempotencyKey(request);
    await this.calls.send(accounts.register, input, { idempotencyKey });
    return this.openSession({ email: input.email, password: input.password }, request, response);
  }

  @Serves(auth.signIn)
  @HttpCode(200)
  async signIn(
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<UserView> {
    const input = parse(SignInInput, await readInput(auth.signIn, request, response));
    // Counted before the attempt, so that guesses sent together cannot all slip under the limit.
    const account = hashToken(input.email);
    await this.limits.spend(FAILED_SIGN_INS, account, response);
    const user = await this.openSession(input, request, response);
    await this.limits.reset(FAILED_SIGN_INS, account);
    return user;
  }

  @Serves(auth.signOut)
  @HttpCode(200)
  async signOut(
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<MessageView> {
    await this.closeSession(request);
    this.cookies.clear(response);
    return { message: 'You are signed out.' };
  }

  @Serves(auth.startSignIn)
  async startSignIn(@Req() request: Request, @Res() response: Response): Promise<void> {
    const input = parse(StartSignInInput, await readInput(auth.startSignIn, request, response));
    const returnTo = sameSitePath(input.returnTo);
    response.redirect(
      returnTo === '/' ? '/login' : `/login?returnTo=${encodeURIComponent(returnTo)}`,
    );
  }

  private async openSession(
    { email, password, rememberMe }: SignInInput,
    request: Request,
    response: Response,
  ): Promise<UserView> {
    // Cut to what the call accepts, so that an odd header never stops a sign-in.
    const userAgent = request
      .get('user-agent')
      ?.replace(/[^ -~]/g, '')
      .slice(0, USER_AGENT_LENGTH);
    const { token, expiresAt, user } = await this.calls.send(sessions.open, {
      email,
      password,
      rememberMe,
      userAgent,
    });
    await this.closeSession(request);
    this.cookies.set(response, token, rememberMe ? new Date(expiresAt) : undefined);
    return user;
  }

  private async closeSession(request: Request): Promise<void> {
    const tokenHash = this.cookies.tokenHash(request);
    if (!tokenHash) return;
    const { staleCallers } = await this.calls.exchange(sessions.close, { tokenHash }, {});
    await this.cache.forget(staleCallers);
  }
}
