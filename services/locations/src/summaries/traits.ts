import {
  ENTRIES,
  FACILITIES,
  KNOWN_ACCESS,
  type SpotFilters,
  WATER_TYPES,
} from '@coldspot/contracts';
import type { Spot } from '../spots/spot.entity';

// What a spot's own fields decide is one integer, with a byte for each field and a bit for each
// value. So the map can keep a count for each combination that occurs in a cell.
const FIELDS = {
  waterType: { values: WATER_TYPES, shift: 0 },
  entry: { values: ENTRIES, shift: 8 },
  facilities: { values: FACILITIES, shift: 16 },
  access: { values: KNOWN_ACCESS, shift: 24 },
};
type TraitName = keyof typeof FIELDS;

function bitsOf(name: TraitName, chosen: readonly (string | null)[] = []): number {
  const { values, shift } = FIELDS[name];
  const bits = values.map((value, index) => (chosen.includes(value) ? 1 << (shift + index) : 0));
  return bits.reduce((all, bit) => all | bit);
}

export function traitsOf(spot: Pick<Spot, TraitName>): number {
  return (
    bitsOf('waterType', [spot.waterType]) |
    bitsOf('entry', [spot.entry]) |
    bitsOf('facilities', spot.facilities) |
    bitsOf('access', [spot.access])
  );
}

/** Conditions on a `traits` column: any of a field's chosen values, but every chosen facility. */
export function traitConditions(filters: SpotFilters): string[] {
  const anyOf = (['waterType', 'entry', 'access'] as const)
    .map((name) => bitsOf(name, filters[name]))
    .filter((bits) => bits !== 0)
    .map((bits) => `traits & ${bits} <> 0`);
  const facilities = bitsOf('facilities', filters.facilities);
  return facilities === 0 ? anyOf : [...anyOf, `traits & ${facilities} = ${facilities}`];
}
