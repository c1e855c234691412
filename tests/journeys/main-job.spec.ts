import { makePhoto, uniqueEmail, uniqueWord } from '@coldspot/testing';
import { describeSpot, expectPhotoShown, mainMap } from './support/spots';
import {
  button,
  DESKTOP,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  PHONE,
  submit,
  test,
  toast,
} from './support/test';
import { uploadPhotos } from './support/uploads';

const DEVICES = [
  {
    device: 'phone',
    settings: PHONE,
    colorScheme: 'dark',
    town: 'Canmore',
    destination: /destination=51\.0\d+%2C-115\.3\d+/,
  },
  {
    device: 'desktop',
    settings: DESKTOP,
    colorScheme: 'light',
    town: 'Lethbridge',
    destination: /destination=49\.[67]\d+%2C-112\.8\d+/,
  },
] as const;

for (const { device, settings, colorScheme, town, destination } of DEVICES) {
  test.describe(`on a ${device}`, () => {
    test.use({ ...settings, colorScheme, permissions: ['clipboard-read', 'clipboard-write'] });

    test('a visitor joins and shares a spot, an admin approves it, and others find it', async ({
      page,
      stack,
      become,
    }) => {
      const word = uniqueWord();
      const name = `Cove ${word}`;
      const dialog = page.getByRole('dialog');
      let screens = 0;
      // The pictures are left in `test-results`, for a person to judge.
      const review = async (): Promise<void> => {
        // `accessibility.spec.ts` has a member's pages on a desktop.
        if (device === 'phone') await expectAccessible(page);
        const path = test.info().outputPath(`${String(++screens).padStart(2, '0')}.png`);
        await page.screenshot({ path });
      };
      const openMenu = async (): Promise<void> => {
        if (device === 'phone') await button(page, 'Menu').click();
      };

      await test.step('sees the landing page and registers', async () => {
        await page.goto('/');
        await page.locator('.bg-map-land').first().scrollIntoViewIfNeeded();
        await expect(page.getByText(/^\d+ locations?$/)).toBeVisible();
        await review();
        await link(page, 'Join for free').click();
        await field(page, 'First Name').fill('Robin');
        await field(page, 'Email').fill(uniqueEmail());
        await field(page, 'Password').fill('four cold mornings');
        await review();
        await submit(page);
      });

      await test.step('joins for free', async () => {
        await link(page, 'Become a Member to Share Locations').click();
        await button(page, 'Join Community (Free)').click();
        await expect(heading(page, 'You are a community member')).toBeVisible();
        await review();
        await openMenu();
        await link(page, 'Add Location').click();
      });

      await test.step('describes the spot, adds photos, and keeps both on the way to the map', async () => {
        await describeSpot(page, name);
        await uploadPhotos(page, {
          'shore.jpg': await makePhoto(),
          'steps.jpg': await makePhoto(480, 640),
        });
        await expectPhotoShown(page.getByAltText('Photo 2'));
        await button(page, 'Drop a pin on the map').click();
        await page.getByRole('searchbox').fill(town);
        await page.getByRole('searchbox').press('Enter');
        await expect(mainMap(page).getByRole('status')).toContainText(town);
        await mainMap(page).click();
        await expect(page.getByRole('group', { name: 'Dropped pin' })).toContainText(town);
        await review();
        await button(page, 'Use This Location').click();

        await expect(field(page, 'City')).toHaveValue(town);
        await page.reload();
        await expect(field(page, 'Province/State')).toHaveValue('Alberta');
        await expect(field(page, 'Location Name')).toHaveValue(name);
        await expectPhotoShown(page.getByAltText('Photo 2'));
        await review();
      });

      await test.step('shares it, and is told what happens next', async () => {
        await button(page, 'Share Location').click();
        await expect(heading(page, 'Thank you. Your spot is waiting for review')).toBeVisible();
        await expect(page.getByText('It appears on the map and in search')).toBeVisible();
        await expect(page.getByRole('article', { name })).toContainText('Pending Review');
        await openMenu();
        await button(page, 'Sign Out').click();
        await expect(link(page, 'Join for free')).toBeVisible();
      });

      await test.step('an admin approves it', async () => {
        await become(await stack.admin());
        await page.goto(`/admin?section=approvals&q=${name}`);
        const waiting = page.getByRole('article', { name });
        await expect(waiting).toContainText('Robin');
        await review();
        await button(waiting, 'Approve').click();
        await expect(toast(page)).toContainText('Location approved');
        await expect(waiting).toBeHidden();
      });

      const sharedLink =
        await test.step('another user finds it by search and on the map', async () => {
          await become(await stack.user());
          await page.goto('/');
          await expect(page.getByText(/^\d+ locations?$/)).toBeVisible();
          await page.getByRole('searchbox').fill(word.toUpperCase());
          await expect(page.getByText('1 location found')).toBeVisible();
          await expect(page.getByRole('article')).toContainText(name);
          await expect(page).toHaveURL(/map=/);
          await review();
          await button(mainMap(page), name).click();
          await expect(page.getByRole('group', { name })).toContainText('2 photos');
          await button(page, 'View Details').click();
          await expectPhotoShown(
            dialog.getByRole('button', { name: /^Open photo 1/ }).locator('img'),
          );
          await expect(button(dialog, 'Edit Location')).toBeHidden();
          await review();
          await button(dialog, 'Share Location').click();
          await expect(toast(page)).toContainText('Link copied');
          await page.goBack();
          await expect(dialog).toBeHidden();
          await expect(page.getByRole('searchbox')).toHaveValue(word.toUpperCase());
          return page.evaluate(() => navigator.clipboard.readText());
        });

      await test.step('a friend opens the link, which survives signing in', async () => {
        const friend = await stack.user();
        await become(null);
        await page.goto(sharedLink);
        await expect(dialog).toContainText('Sign in to view full details');
        await expect(button(dialog, 'Sign in to Save')).toBeDisabled();
        await review();
        await link(dialog, 'Sign In').click();
        await field(page, 'Email').fill(friend.user.email);
        await field(page, 'Password').fill(friend.password);
        await submit(page);
        await expect(link(dialog, 'Get Directions')).toHaveAttribute('href', destination);
        await expect(heading(dialog, name)).toBeVisible();
      });
    });
  });
}
