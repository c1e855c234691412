/** A class whose properties carry field decorators: an input, a view, an event or settings. */
export type Shape<T extends object = object> = new () => T;

/** The part of JSON Schema that describes one field in the OpenAPI document. */
export interface FieldSchema {
  type: 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object';
  items?: FieldSchema;
  maxItems?: number;
  [keyword: string]: unknown;
}

export interface Field {
  schema: FieldSchema;
  optional: boolean;
  nullable: boolean;
  /** The class-validator rules that it must pass, in order. */
  rules: PropertyDecorator[];
  /** The shape of the value, or of each item when the field is an array. */
  shape?: Shape;
  /** Brings a value to its canonical form before it is checked. Leaves wrong types alone. */
  normalize?: (value: unknown) => unknown;
}

const declared = new WeakMap<object, Map<string, Field>>();
const resolved = new WeakMap<Shape, ReadonlyMap<string, Field>>();
const withRules = new WeakSet<Shape>();

export function declareField(shape: object, name: string, field: Field): void {
  declared.set(shape, (declared.get(shape) ?? new Map<string, Field>()).set(name, field));
}

/** A shape's fields, inherited ones first. */
export function fieldsOf(shape: Shape): ReadonlyMap<string, Field> {
  let fields = resolved.get(shape);
  if (!fields) {
    const parent = Object.getPrototypeOf(shape) as Shape;
    fields = new Map([
      ...(parent === Function.prototype ? [] : fieldsOf(parent)),
      ...(declared.get(shape) ?? []),
    ]);
    resolved.set(shape, fields);
  }
  return fields;
}

/**
 * Hands a shape's rules to class-validator, when the first value is checked. A program uses few of
 * the shapes, and class-validator searches all that it knows at every check.
 */
export function applyRules(shape: Shape): void {
  if (shape === Function.prototype || withRules.has(shape)) return;
  withRules.add(shape);
  applyRules(Object.getPrototypeOf(shape) as Shape);
  for (const [name, { rules }] of declared.get(shape) ?? []) {
    for (const rule of rules) rule(shape.prototype as object, name);
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
