import type { Call } from '@coldspot/contracts';
import {
  applyDecorators,
  type ExecutionContext,
  RequestMapping,
  RequestMethod,
  SetMetadata,
} from '@nestjs/common';

const CALL = Symbol('call');

/** Mounts a controller's method at a call's route, where the guards can see which call it is. */
export function Serves(call: Call): MethodDecorator {
  if (!call.route) throw new Error(`${call.subject} has no HTTP route`);
  const { method, path } = call.route;
  return applyDecorators(
    RequestMapping({ path, method: RequestMethod[method] }),
    SetMetadata(CALL, call),
  );
}

/** Undefined for a route that is not part of the API: a probe, or a file of the API's page. */
export function callOf(context: ExecutionContext): Call | undefined {
  return Reflect.getMetadata(CALL, context.getHandler()) as Call | undefined;
}
