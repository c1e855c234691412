import { favorites, messages, plunges } from '@coldspot/contracts';
import { scheduleDip, uniqueWord } from '@coldspot/testing';
import type { Locator, Page, Request } from '@playwright/test';
import { routePaths, uncheckedDialogs } from './support/sources';
import { approvedSpot } from './support/spots';
import {
  button,
  DESKTOP,
  expect,
  expectAccessible,
  expectAccessibleDialog,
  heading,
  PHONE,
  pressEscape,
  test,
} from './support/test';

// Stripe's two pages come last: going to them or from them loads the app anew.
const FOR_VISITORS = [
  'login',
  'forgot-password',
  'reset-password',
  'confirm-email',
  'safety',
  'unsubscribe',
  'account-deleted',
  '*',
  'donate',
];
const FOR_MEMBERS = [
  'map',
  'add-location',
  'chat',
  'community',
  'users/:username',
  'dips',
  'favorites',
  'import/:id?',
  'plunges',
  'profile',
  'test-email',
  'account',
  'subscribe',
];
const FOR_STAFF = ['admin'];

interface Tour {
  /** Waits until the page has all that it asked for. */
  settle: () => Promise<void>;
  /** Moves inside the loaded app, as Back would, and checks what shows. */
  check: (address: string) => Promise<void>;
  checkDialog: (opener: Locator, file: `${string}.tsx`) => Promise<void>;
  go: (address: string) => Promise<void>;
}

async function startTour(page: Page): Promise<Tour> {
  const underWay = new Set<Request>();
  page.on('request', (request) => underWay.add(request));
  page.on('requestfinished', (request) => underWay.delete(request));
  page.on('requestfailed', (request) => underWay.delete(request));
  const waiting = page.locator('.skeleton, .animate-pulse, .animate-spin');
  const isLoading = async () => (await waiting.count()) > 0 || underWay.size > 0;
  const settle = async () => {
    await page.locator('h1').waitFor({ state: 'attached' });
    await expect.poll(isLoading, { intervals: [50] }).toBe(false);
  };
  const go = async (address: string) => {
    await page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
      return new Promise(requestAnimationFrame);
    }, address);
    await settle();
  };
  await page.goto('/');
  await settle();
  return {
    settle,
    go,
    check: async (address) => {
      if (/^\/(donate|subscribe)/.test(address)) await page.goto(address).then(settle);
      else await go(address);
      await expect(heading(page, '404 Page Not Found')).toHaveCount(address === '/*' ? 1 : 0);
      await expectAccessible(page);
    },
    checkDialog: async (opener, file) => {
      const dialogs = page.getByRole('dialog', { includeHidden: true });
      const before = await dialogs.count();
      await opener.click();
      await expect(dialogs).toHaveCount(before + 1);
      await settle();
      await expectAccessibleDialog(page, file);
      await pressEscape(page);
      await expect(opener).toBeFocused();
    },
  };
}

test('every route is visited here, and every dialog is checked by some journey', () => {
  expect([...FOR_VISITORS, ...FOR_MEMBERS, ...FOR_STAFF].sort()).toEqual(routePaths().sort());
  expect(uncheckedDialogs()).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("axe finds nothing on a visitor's pages, in either theme", async ({ page, stack }) => {
    const spot = await approvedSpot(stack, await stack.member(), {
      latitude: -45.1,
      longitude: -72.1,
    });
    const { check, go } = await startTour(page);
    for (const { viewport } of [DESKTOP, PHONE]) {
      await page.setViewportSize(viewport);
      await expectAccessible(page);
    }
    await go(`/?location=${spot.id}`);
    await expect(heading(page, spot.name)).toBeVisible();
    await expectAccessibleDialog(page, 'spot-dialog.tsx');
    await go('/?location=none');
    await expectAccessibleDialog(page, 'spot-dialog.tsx');
    await check('/login?mode=register');
    // Every page for members asks a visitor to sign in with the same card.
    await check('/favorites');
    for (const path of FOR_VISITORS) await check(`/${path}`);
  });
});

test("axe finds nothing on a member's pages and dialogs, in either theme", async ({
  page,
  stack,
  become,
}) => {
  const member = await stack.member({ firstName: 'Robin' });
  const spot = await approvedSpot(stack, member, { latitude: -45.6, longitude: -72.6 });
  const locationId = spot.id;
  const dip = await scheduleDip(member, locationId);
  await member.call(favorites.add, { locationId });
  await member.call(plunges.log, { locationId, waterTemp: 3 });
  await member.call(messages.sendAtLocation, { locationId, message: 'Ice at the edge.' });
  await become(member);
  const { check, checkDialog, go, settle } = await startTour(page);
  await expectAccessible(page);

  await go(`/plunges?location=${locationId}`);
  await expect(heading(page, spot.name)).toBeVisible();
  await settle();
  await expectAccessibleDialog(page, 'spot-dialog.tsx');
  await checkDialog(button(page, 'Edit Coordinates'), 'move-dialog.tsx');
  await go('/plunges');
  await checkDialog(page.getByRole('button', { name: /^Edit the plunge/ }), 'plunge-form.tsx');
  await go('/dips');
  await checkDialog(button(page, 'Schedule a Dip'), 'host-dialog.tsx');
  await go(`/dips?dip=${dip.id}`);
  await expect(heading(page.getByRole('dialog'), dip.title)).toBeVisible();
  await expectAccessibleDialog(page, 'dip-dialog.tsx');
  await checkDialog(button(page, 'Edit Dip'), 'edit-dip-dialog.tsx');
  await checkDialog(button(page, 'Cancel Dip'), 'host-actions.tsx');

  await go(`/plunges?location=${locationId}&tab=chat`);
  const message = page.getByRole('log').getByRole('article');
  await message.hover();
  await message.locator('[aria-haspopup=menu]').click();
  await expect(page.getByRole('menu')).toBeVisible();
  await expectAccessible(page);

  for (const path of FOR_MEMBERS) {
    await check(`/${path.replace(':username', member.user.username).replace('/:id?', '')}`);
  }
});

test('axe finds nothing on any tab for staff, in either theme', async ({ page, stack, become }) => {
  const { user } = await stack.member({ lastName: uniqueWord() });
  await become(await stack.admin());
  const { check, checkDialog, go, settle } = await startTour(page);
  await go('/admin');
  const tabs = await page
    .locator('main nav a[href^="/admin"]')
    .evaluateAll((links: HTMLAnchorElement[]) => links.map(({ search }) => search));
  expect(tabs.length).toBeGreaterThan(1);
  for (const tab of tabs) await check(`/admin${tab}`);

  await go(`/admin?section=users&q=${user.email}`);
  await checkDialog(button(page, 'Ban'), 'sanction-dialogs.tsx');
  await page.getByRole('button', { name: /^More for/ }).click();
  await expectAccessible(page);
  await page.getByRole('menuitem', { name: 'History' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await settle();
  await expectAccessibleDialog(page, 'history-dialog.tsx');
});
