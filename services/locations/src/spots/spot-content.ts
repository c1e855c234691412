import {
  coarsen,
  type CreateLocationInput,
  DEFAULT_COUNTRY,
  type Point,
} from '@coldspot/contracts';
import { fold } from '@coldspot/platform';
import type { EntityManager } from 'typeorm';
import { type PlaceNames, placeNamesAt } from '../geocoding/gazetteer';
import type { Spot } from './spot.entity';

/** What a submitter writes, and so what an edit may change and a version keeps. */
export type SpotContent = Pick<Spot, keyof CreateLocationInput>;
export type SpotChanges = Partial<CreateLocationInput>;

export function contentOf(spot: SpotContent): SpotContent {
  return {
    name: spot.name,
    comment: spot.comment,
    latitude: spot.latitude,
    longitude: spot.longitude,
    approximate: spot.approximate,
    city: spot.city,
    province: spot.province,
    country: spot.country,
    nationalPark: spot.nationalPark,
    geographicalArea: spot.geographicalArea,
    waterType: spot.waterType,
    entry: spot.entry,
    facilities: spot.facilities,
    access: spot.access,
    photos: spot.photos,
    videos: spot.videos,
  };
}

/** The name, then the place names, as search compares them. */
export function foldedLabelOf(spot: SpotContent): string {
  const { name, city, province, country, nationalPark, geographicalArea } = spot;
  const label = [name, city, province, country, nationalPark, geographicalArea];
  return label.flatMap((part) => (part ? fold(part) : [])).join(' ');
}

/** From the coarse point: everyone sees these names, so they must not give the exact one away. */
async function namesFromPin(
  db: EntityManager,
  pin: Point,
): Promise<PlaceNames & { country: string }> {
  const names = await placeNamesAt(db, coarsen(pin));
  return { ...names, country: names.country ?? DEFAULT_COUNTRY };
}

export async function newContent(
  db: EntityManager,
  input: CreateLocationInput,
): Promise<SpotContent> {
  const fromPin = await namesFromPin(db, input);
  return {
    name: input.name,
    comment: input.comment,
    latitude: input.latitude,
    longitude: input.longitude,
    approximate: input.approximate ?? false,
    city: input.city ?? fromPin.city,
    province: input.province ?? fromPin.province,
    country: input.country ?? fromPin.country,
    nationalPark: input.nationalPark ?? null,
    geographicalArea: input.geographicalArea ?? null,
    waterType: input.waterType ?? null,
    entry: input.entry ?? null,
    facilities: input.facilities ?? [],
    access: input.access ?? 'unknown',
    photos: input.photos ?? [],
    videos: input.videos ?? [],
  };
}

/** Place names that came from the pin follow it when it moves. Those that someone typed stay. */
export async function changedContent(
  db: EntityManager,
  before: SpotContent,
  changes: SpotChanges,
): Promise<SpotContent> {
  const { latitude = before.latitude, longitude = before.longitude } = changes;
  const pin = { latitude, longitude };
  const moved = latitude !== before.latitude || longitude !== before.longitude;
  const kept = { ...before, ...pin };
  if (moved) {
    const [old, now] = [await namesFromPin(db, before), await namesFromPin(db, pin)];
    if (before.city === old.city) kept.city = now.city;
    if (before.province === old.province) kept.province = now.province;
    if (before.country === old.country) kept.country = now.country;
  }
  const after = { ...kept, ...changes };
  return contentOf({ ...after, country: after.country ?? (await namesFromPin(db, pin)).country });
}
