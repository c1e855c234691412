import { allCalls, type Call } from '@coldspot/contracts';
import { CallClient } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import type { IRouter, Response } from 'express';
import { sendError } from '../http/error.filter';
import { monitor } from '../http/monitor.guard';
import { readInput } from '../http/read-input';
import { RateLimitGuard } from '../rate-limits/rate-limit.guard';
import { type SessionRequest, SessionStrategy } from '../sessions/session.guard';
import { ReadyReply } from './ready-reply';
import { ReplyCache } from './reply-cache';

/**
 * The routes of `shared` calls. They are plain Express, ahead of all others, because Nest's steps and
 * a long list of routes cost several times what a kept reply does. So they call the guards themselves.
 */
@Injectable()
export class SharedRoutes {
  constructor(
    private readonly sessions: SessionStrategy,
    private readonly limits: RateLimitGuard,
    private readonly cache: ReplyCache,
    private readonly calls: CallClient,
  ) {}

  mountOn(router: IRouter): void {
    for (const call of allCalls()) {
      if (!call.shared || !call.route) continue;
      router.get(call.route.path, (request, response) => {
        this.answer(call, request as SessionRequest, response).catch((error: unknown) =>
          sendError(error, response),
        );
      });
    }
  }

  private async answer(call: Call, request: SessionRequest, response: Response): Promise<void> {
    monitor(call, request, response);
    const caller = await this.sessions.validate(request);
    request.user = caller ?? undefined;
    await this.limits.count(call, request, response);
    const reply = await this.cache.replyTo(request, async () => {
      const input = await readInput(call, request, response);
      return new ReadyReply(
        call,
        await this.calls.relay(call, input, { caller }),
        request.originalUrl,
      );
    });
    reply.send(request, response);
  }
}
