import { allCalls, type Call } from '@coldspot/contracts';
import { Controller, Req, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Serves } from '../http/serves';
import type { SessionRequest } from '../sessions/session.guard';
import { Forwarder } from './forwarder';

/** Has one method, added below, for each route that a service answers, except the shared ones. */
@Controller()
export class ForwardedController {
  constructor(readonly forwarder: Forwarder) {}
}

/** Where an address fits two routes, the one that is literal sooner must win. */
function literalFirst(a: Call, b: Call): number {
  const pattern = ({ route }: Call): string =>
    (route?.path ?? '').replace(/\/(:?)[^/]*/g, (_, colon: string) => (colon ? '1' : '0'));
  return pattern(a).localeCompare(pattern(b));
}

const forwarded = allCalls().filter(
  ({ route, owner, shared }) => route && owner !== 'gateway' && !shared,
);

for (const call of forwarded.sort(literalFirst)) {
  const { prototype } = ForwardedController;
  const descriptor = {
    value(this: ForwardedController, request: SessionRequest, response: Response): Promise<void> {
      return this.forwarder.forward(call, request, response);
    },
  };
  Object.defineProperty(prototype, call.subject, descriptor);
  Req()(prototype, call.subject, 0);
  Res()(prototype, call.subject, 1);
  Serves(call)(prototype, call.subject, descriptor);
}
