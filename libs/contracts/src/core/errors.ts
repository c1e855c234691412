import { isRecord } from './shape';

export type FieldErrors = Record<string, string>;

/** The body of every failed HTTP reply. */
export interface ErrorBody {
  code: string;
  message: string;
  fields?: FieldErrors;
}

/** The one error that crosses NATS and HTTP. Anything else that is thrown is a bug, and a 500. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly fields?: FieldErrors,
  ) {
    super(message);
  }

  static from(status: number, { code, message, fields }: ErrorBody): ApiError {
    return new ApiError(status, code, message, fields);
  }

  toJSON(): ErrorBody {
    return { code: this.code, message: this.message, fields: this.fields };
  }
}

export function isErrorBody(body: unknown): body is ErrorBody {
  return isRecord(body) && typeof body.code === 'string' && typeof body.message === 'string';
}

type ErrorSpec = readonly [status: number, message: string];

/**
 * Turns `{code: [status, message]}` into one factory for each code. A factory takes the field that
 * is at fault, so that a form can show the message beside it.
 */
export function defineErrors<Code extends string>(
  specs: Record<Code, ErrorSpec>,
): Record<Code, (field?: string) => ApiError> {
  const factories = Object.entries<ErrorSpec>(specs).map(([code, [status, message]]) => [
    code,
    (field?: string) =>
      new ApiError(status, code, message, field ? { [field]: message } : undefined),
  ]);
  return Object.fromEntries(factories) as Record<Code, (field?: string) => ApiError>;
}

export function invalidInput(fields: FieldErrors): ApiError {
  const faults = Object.entries(fields).map(([name, message]) => `${name}: ${message}`);
  return new ApiError(400, 'invalid_input', faults.slice(0, 5).join('; '), fields);
}

export const JSON_BODY_LIMIT = { bytes: 256 * 1024, depth: 16 } as const;

export const generalErrors = defineErrors({
  malformed_json: [400, 'The request body is not valid JSON.'],
  malformed_url: [400, 'The address is not correctly percent-encoded.'],
  not_an_object: [400, 'The request body must be a JSON object.'],
  body_too_deep: [400, `The request body may be nested ${JSON_BODY_LIMIT.depth} levels deep.`],
  number_too_large: [400, 'A number in the request body is too large.'],
  invalid_cursor: [400, 'This page link is not valid. Start again from the first page.'],
  invalid_idempotency_key: [400, 'Idempotency-Key must be 1 to 255 printable ASCII characters.'],
  sign_in_required: [401, 'Please sign in to continue.'],
  membership_required: [403, 'This is for community members. Joining is free.'],
  admin_required: [403, 'This is for admins only.'],
  staff_required: [403, 'This is for moderators and admins only.'],
  no_such_route: [404, 'There is nothing at this address.'],
  already_deleted: [410, 'This was already sent, and has since been deleted.'],
  body_too_large: [413, `The request body must be ${JSON_BODY_LIMIT.bytes / 1024} kB or less.`],
  json_required: [415, 'Send the request body as UTF-8, with Content-Type: application/json.'],
  idempotency_key_reused: [422, 'This Idempotency-Key was already used for a different request.'],
  reply_too_large: [422, 'The reply would be too large. Ask for a smaller limit.'],
  rate_limited: [429, 'Too many requests. Please wait a moment and try again.'],
  internal: [500, 'Something went wrong on our side. Please try again.'],
  unavailable: [503, 'This part of Coldspot is unavailable right now. Please try again shortly.'],
});
