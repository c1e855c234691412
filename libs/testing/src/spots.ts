import { randomInt } from 'node:crypto';
import {
  approval,
  type CreateLocationInput,
  type LocationView,
  type MapTileInput,
  type Point,
  spots,
  type StaffLocationView,
} from '@coldspot/contracts';
import type { Client } from './client';
import { uniqueWord } from './unique';

/** Somewhere in the open South Pacific, where no town is near and no other test's spot will be. */
export function remotePoint(): Point {
  return {
    latitude: randomInt(-60_000_000, -35_000_000) / 1e6,
    longitude: randomInt(-160_000_000, -90_000_000) / 1e6,
  };
}

/** In the southern Indian Ocean, for the few tests that need whole map tiles to themselves. */
export function lonelyPoint(): Point {
  const { latitude, longitude } = remotePoint();
  return { latitude, longitude: -longitude - 60 };
}

export function tileAt({ latitude, longitude }: Point, z: number): MapTileInput {
  const index = (share: number): number =>
    Math.max(0, Math.min(2 ** z - 1, Math.floor(share * 2 ** z)));
  const mercator = Math.asinh(Math.tan((latitude * Math.PI) / 180));
  return { z, x: index((longitude + 180) / 360), y: index((1 - mercator / Math.PI) / 2) };
}

export function spotInput(details: Partial<CreateLocationInput> = {}): CreateLocationInput {
  return { name: `Lake ${uniqueWord()}`, comment: 'Cold and clear.', ...remotePoint(), ...details };
}

/** A new spot that waits for approval. */
export function shareSpot(
  member: Client,
  details: Partial<CreateLocationInput> = {},
): Promise<LocationView> {
  return member.call(spots.create, spotInput(details));
}

export async function approvedSpot(
  member: Client,
  admin: Client,
  details: Partial<CreateLocationInput> = {},
): Promise<StaffLocationView> {
  const { id } = await shareSpot(member, details);
  return admin.call(approval.approve, { id });
}
