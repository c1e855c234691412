import { approval, type CreateLocationInput, type LocationView, spots } from '@coldspot/contracts';
import { type SignedInClient, type Stack, uniqueWord } from '@coldspot/testing';
import type { Locator, Page } from '@playwright/test';
import { expect, field } from './test';

export function pendingSpot(
  member: SignedInClient,
  details: Partial<CreateLocationInput> = {},
): Promise<LocationView> {
  const spot = {
    name: `Cove ${uniqueWord()}`,
    comment: 'A gravel beach.',
    latitude: 49.5,
    longitude: -117.3,
  };
  return member.call(spots.create, { ...spot, ...details });
}

/** One for each stack, since making an admin costs two password hashes. */
const approvers = new Map<string, Promise<SignedInClient>>();

/** Journeys share one map, so each puts its spots in a part of the world of its own. */
export async function approvedSpot(
  stack: Stack,
  member: SignedInClient,
  details: Partial<CreateLocationInput>,
): Promise<LocationView> {
  const { id } = await pendingSpot(member, details);
  if (!approvers.has(stack.dataDir)) approvers.set(stack.dataDir, stack.admin());
  return (await approvers.get(stack.dataDir)).call(approval.approve, { id });
}

export const mainMap = (page: Page): Locator =>
  page.getByRole('region', { name: 'Map of plunging locations' });

export async function describeSpot(page: Page, name = `Cove ${uniqueWord()}`): Promise<string> {
  await field(page, 'Location Name').fill(name);
  await field(page, 'Your Experience').fill('A gravel beach with an easy way out.');
  return name;
}

export async function typePoint(page: Page, latitude: string, longitude: string): Promise<void> {
  await field(page, 'Latitude').fill(latitude);
  await field(page, 'Longitude').fill(longitude);
}

/** The browser has decoded the upload itself, and not the drawing that stands in for a broken one. */
export async function expectPhotoShown(image: Locator): Promise<void> {
  await image.scrollIntoViewIfNeeded();
  await expect
    .poll(() =>
      image.evaluate(
        (img: HTMLImageElement) => img.naturalWidth > 0 && img.currentSrc.includes('/objects/'),
      ),
    )
    .toBe(true);
}
