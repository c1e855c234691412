import { favorites } from '@coldspot/contracts';
import { approvedSpot } from './support/spots';
import { button, expect, heading, link, test, toast } from './support/test';

test('a spot is saved, found in the list and on the map, and removed', async ({
  page,
  stack,
  become,
  expectRefusal,
}) => {
  expectRefusal(/\/api\/favorites$/);
  const [member, reader] = await Promise.all([stack.member(), stack.user()]);
  const shore = { latitude: -54.8, longitude: -68.3 };
  const [lone, twin, otherTwin] = await Promise.all([
    approvedSpot(stack, member, { latitude: -53.2, longitude: -70.9 }),
    approvedSpot(stack, member, shore),
    approvedSpot(stack, member, shore),
  ]);
  await become(reader);
  const dialog = page.getByRole('dialog');
  const map = page.getByRole('region', { name: 'Map of your favorites' });

  await page.goto('/favorites');
  await expect(page.getByText('No favorites yet')).toBeVisible();
  await expect(link(page, 'Explore the Map')).toBeVisible();

  await page.goto(`/favorites?location=${lone.id}`);
  await page.route('**/api/favorites', (route) => route.abort(), { times: 1 });
  await button(dialog, 'Save to Favorites').click();
  await expect(toast(page)).toContainText('Could not save location to favorites.');
  for (const { id } of [twin, otherTwin]) await reader.call(favorites.add, { locationId: id });
  await button(dialog, 'Save to Favorites').click();
  await expect(button(dialog, 'Remove from Favorites')).toBeVisible();
  await button(dialog, 'Close').click();
  await expect(heading(page, '3 saved locations')).toBeVisible();

  // With pages of two, the map is whole only if it follows the link to the next.
  await page.route('**/api/favorites?*', (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/limit=\d+/, 'limit=2'),
    }),
  );
  await page.reload();
  await expect(button(map, lone.name)).toBeVisible();
  await map.getByRole('button', { name: /^2 / }).click();
  await button(map, twin.name).click();
  await button(dialog, 'Remove from Favorites').click();
  await expect(button(dialog, 'Save to Favorites')).toBeVisible();
  await button(dialog, 'Close').click();

  await button(page, `Remove ${lone.name} from favorites`).click();
  await expect(heading(page, '1 saved location')).toBeVisible();
  await expect(button(map, lone.name)).toHaveCount(0);
  await button(page.getByRole('article'), otherTwin.name).click();
  await expect(heading(dialog, otherTwin.name)).toBeVisible();
});
