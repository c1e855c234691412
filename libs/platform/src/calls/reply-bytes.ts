import { ApiError, type Call, isRecord } from '@coldspot/contracts';
import type { Failure, Success } from './envelope';

// A reply is a line of JSON about it, and then its output as HTTP will carry it. So the gateway
// passes the output on without parsing it. JSON itself never holds a raw line break.

/** A reply whose output is still text. */
export interface Relayed extends Omit<Success, 'output'> {
  /** Of a page, its items. Empty for a call with no output. */
  json: Buffer;
  /** A page's cursor. */
  next?: string | null;
}

export function writeReply(call: Call, reply: Success | Failure): string {
  if ('error' in reply) return `${JSON.stringify(reply)}\n`;
  const { output, staleCallers } = reply;
  const [body, next] = call.paged && isRecord(output) ? [output.items, output.next] : [output];
  return `${JSON.stringify({ staleCallers, next })}\n${body === undefined ? '' : JSON.stringify(body)}`;
}

/** Throws the error of a call that failed. */
export function readReply(data: Uint8Array): Relayed {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const end = bytes.indexOf('\n');
  const head = JSON.parse(bytes.toString('utf8', 0, end)) as Omit<Relayed, 'json'> | Failure;
  if ('error' in head) throw ApiError.from(head.status, head.error);
  return { ...head, json: bytes.subarray(end + 1) };
}

export function outputOf(call: Call, { json, next }: Relayed): unknown {
  const body: unknown = json.length > 0 ? JSON.parse(json.toString()) : undefined;
  return call.paged ? { items: body, next } : body;
}
