import { randomUUID } from 'node:crypto';
import {
  ApiError,
  type Call,
  generalErrors,
  type InputOf,
  type OutputOf,
  type ProgramName,
} from '@coldspot/contracts';
import { NatsError } from 'nats';
import { callSpan, inSpan } from '../monitoring/tracing';
import type { Bus } from '../nats/bus';
import { traces } from '../program/log';
import {
  type CallOptions,
  type Envelope,
  type Failure,
  replicaSubject,
  type Success,
} from './envelope';

/** Leaves room to answer 503 within five seconds of a service hanging. */
export const CALL_TIMEOUT_MS = 4500;
const READINESS_TIMEOUT_MS = 2000;

export function envelopeOf(input: unknown, options: CallOptions): Envelope {
  return { requestId: randomUUID(), ...traces.getStore(), ...options, input };
}

/** Makes calls over NATS. A service that is gone or hangs is the `unavailable` error. */
export class CallClient {
  constructor(private readonly bus: Bus) {}

  async send<C extends Call>(
    call: C,
    input: InputOf<C>,
    options: CallOptions = {},
  ): Promise<OutputOf<C>> {
    return (await this.exchange(call, input, options)).output;
  }

  /** As `send`, for input that the service has yet to check, and with the whole reply. */
  exchange<C extends Call>(
    call: C,
    input: unknown,
    { timeoutMs = CALL_TIMEOUT_MS, ...options }: CallOptions,
  ): Promise<Success<OutputOf<C>>> {
    return inSpan(
      () => callSpan(call.subject, 'CLIENT'),
      async () => {
        const deadline = Date.now() + timeoutMs;
        const body = JSON.stringify({ ...envelopeOf(input, options), deadline } satisfies Envelope);
        const reply = await this.request<Success<OutputOf<C>> | Failure>(
          call.subject,
          body,
          timeoutMs,
        );
        if ('error' in reply) throw ApiError.from(reply.status, reply.error);
        return reply;
      },
    );
  }

  isReady(service: ProgramName): Promise<boolean> {
    const subject = replicaSubject(service, 'isReady');
    return this.request<boolean>(subject, '', READINESS_TIMEOUT_MS).catch(() => false);
  }

  /** The private HTTP endpoint of one live replica, which NATS picks. */
  streamUrl(service: ProgramName): Promise<string> {
    return this.request(replicaSubject(service, 'streamUrl'), '', CALL_TIMEOUT_MS);
  }

  private async request<Reply>(subject: string, body: string, timeout: number): Promise<Reply> {
    // The client would buffer the request, and deliver it long after the user was told it failed.
    if (!this.bus.isConnected) throw generalErrors.unavailable();
    try {
      return (await this.bus.connection.request(subject, body, { timeout })).json<Reply>();
    } catch (error) {
      throw error instanceof NatsError ? generalErrors.unavailable() : error;
    }
  }
}
