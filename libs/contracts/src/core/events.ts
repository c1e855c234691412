import type { ProgramName } from './services';
import type { Shape } from './shape';

/** Something that happened. Payloads hold ids, never names, addresses or secrets. */
export interface EventType<Payload extends object = object> {
  /** Such as `identity.registered`. */
  name: string;
  payload: Shape<Payload>;
}

export type PayloadOf<E extends EventType> = InstanceType<E['payload']>;

type EventTypes<Shapes extends Record<string, Shape>> = {
  [Name in keyof Shapes]: EventType<InstanceType<Shapes[Name]>>;
};

export function defineEvents<Shapes extends Record<string, Shape>>(
  program: ProgramName,
  shapes: Shapes,
): EventTypes<Shapes> {
  const events = Object.entries(shapes).map(([name, payload]) => [
    name,
    { name: `${program}.${name}`, payload },
  ]);
  return Object.fromEntries(events) as EventTypes<Shapes>;
}
