import { check, fieldsOf, fromStrings, SpotFilters } from '@coldspot/contracts';

const NAMES = [...fieldsOf(SpotFilters).keys()];

type Value = SpotFilters[keyof SpotFilters];

const isSet = (value: Value): boolean =>
  Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;

const entriesOf = (filters: SpotFilters): [string, Value][] =>
  Object.entries<Value>({ ...filters }).filter(([, value]) => isSet(value));

/** The address bar uses the API's own names. A value that the API would refuse is passed over. */
export function readFilters(params: URLSearchParams): SpotFilters {
  const { value, errors } = check(
    SpotFilters,
    fromStrings(SpotFilters, Object.fromEntries(params)),
  );
  return Object.fromEntries(entriesOf(value).filter(([name]) => !errors[name]));
}

/** Every filter's parameter, with null for those that are off. */
export function toParams(filters: SpotFilters): Record<string, string | null> {
  const set = new Map(entriesOf(filters));
  return Object.fromEntries(NAMES.map((name) => [name, set.get(name)?.toString() ?? null]));
}

export function countFilters(filters: SpotFilters): number {
  return entriesOf(filters).flatMap(([, value]): unknown => value).length;
}
