import {
  assertAccess,
  type Call,
  generalErrors,
  isRecord,
  parse,
  shapeOf,
  toView,
} from '@coldspot/contracts';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { holdAccount } from '../personal-data/deleted-accounts';
import { ServiceSettings } from '../program/settings';
import type { Envelope, Success } from './envelope';
import { type ByteStream, hasTransaction } from './handles';
import { IdempotencyKeys } from './idempotency-keys';

export type Handler = (input: object, context: object) => Promise<unknown>;

/** What every call goes through: access, validation, transaction, idempotency, and its view. */
@Injectable()
export class CallRunner {
  constructor(
    private readonly database: Database,
    private readonly keys: IdempotencyKeys,
    private readonly settings: ServiceSettings,
  ) {}

  async run(
    call: Call,
    handler: Handler,
    envelope: Envelope,
    bytes?: ByteStream,
  ): Promise<Success> {
    const { caller = null, idempotencyKey: key } = envelope;
    assertAccess(call.access, caller);
    const input = call.input ? parse(call.input, envelope.input) : {};

    const staleCallers: string[] = [];
    const common = {
      caller,
      origin: envelope.origin ?? new URL(this.settings.PUBLIC_URL).origin,
      refreshCaller: (userId: string) => staleCallers.push(userId),
    };
    const answer = async (facilities: object): Promise<unknown> =>
      filterReply(call, caller !== null, await handler(input, { ...common, ...facilities }));

    const output = hasTransaction(call)
      ? await this.database.transaction(async (work) => {
          if (caller && !(await holdAccount(work.db, caller.id))) {
            throw generalErrors.sign_in_required();
          }
          return key === undefined
            ? answer(work)
            : this.keys.once(work.db, { key, subject: call.subject, caller, input }, () =>
                answer(work),
              );
        })
      : await answer({ db: this.database.manager, ...bytes });
    return staleCallers.length > 0 ? { output, staleCallers } : { output };
  }
}

function filterReply(call: Call, signedIn: boolean, reply: unknown): unknown {
  const output = signedIn ? call.output : (call.visitorOutput ?? call.output);
  if (!output) return undefined;
  return call.paged && isRecord(reply)
    ? { items: toView(shapeOf(output), reply.items), next: reply.next }
    : toView(shapeOf(output), reply);
}
