import { conditions, dips, spots } from '@coldspot/contracts';
import { scheduleDip, uniqueWord } from '@coldspot/testing';
import type { Locator } from '@playwright/test';
import { approvedSpot, mainMap } from './support/spots';
import { button, expect, field, heading, link, pressEscape, test } from './support/test';

/** More than this, and a control is out of reach for a person who has to press Tab for each. */
const MOST_PRESSES = 45;

/** Presses Tab until the control has the focus, and sees that it is in sight. */
async function tabTo(control: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab'): Promise<void> {
  const hasFocus = () => control.evaluate((element) => element.matches(':focus-visible'));
  for (let presses = 0; presses < MOST_PRESSES && !(await hasFocus()); presses++) {
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport();
}

async function activate(control: Locator): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

async function typeIn(control: Locator, text: string): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.type(text);
}

test('by keyboard alone, a swimmer signs in, finds a spot, reads the water and joins a dip', async ({
  page,
  stack,
}) => {
  const [host, swimmer] = await Promise.all([stack.member(), stack.user()]);
  const word = uniqueWord();
  const { id, name } = await approvedSpot(stack, host, {
    name: `Tarn ${word}`,
    latitude: -46.9,
    longitude: -73.9,
  });
  await host.call(conditions.report, { id, waterTemp: 2.5, measured: true });
  const dip = await scheduleDip(host, id);

  await page.goto('/');
  await activate(link(page.getByRole('banner'), 'Sign In'));
  await typeIn(field(page, 'Email'), swimmer.user.email);
  await typeIn(field(page, 'Password'), `${swimmer.password}\n`);

  await typeIn(page.getByRole('searchbox'), word);
  await expect(page.getByText('1 location found')).toBeVisible();
  await expect(button(mainMap(page), name)).toBeVisible();
  await activate(button(page, 'Skip the map'));
  const card = button(page.getByRole('article'), name);
  await activate(card);

  const details = page.getByRole('dialog', { name });
  await expect(details.getByRole('region', { name: 'Today at a glance' })).toContainText('2.5 °C');
  const listed = details.getByRole('region', { name: 'Group Dips' }).getByRole('button', {
    name: dip.title,
  });
  await activate(listed);
  const invitation = page.getByRole('dialog', { name: dip.title });
  await activate(button(invitation, 'I’m Going'));
  await expect(invitation).toContainText('You have a place.');
  expect(await swimmer.call(dips.get, { id: dip.id })).toMatchObject({ rsvp: 'going' });

  await pressEscape(page);
  await expect(listed).toBeFocused();
  await pressEscape(page);
  await expect(card).toBeFocused();
});

test('by keyboard alone, a member pins a spot on the map and shares it', async ({
  page,
  stack,
  become,
}) => {
  const member = await stack.member();
  const name = `Cove ${uniqueWord()}`;
  await become(member);
  await page.goto('/');
  await activate(link(page.getByRole('banner'), 'Add Location'));
  await activate(button(page, 'Drop a pin on the map'));

  await expect(mainMap(page)).toBeVisible();
  await typeIn(page.getByRole('searchbox'), 'Canmore\n');
  await expect(mainMap(page).getByRole('status')).toContainText('Canmore');
  await tabTo(mainMap(page));
  const before = page.url();
  await page.keyboard.press('ArrowRight');
  await expect(page).not.toHaveURL(before);
  await tabTo(button(page, 'Pin the Centre'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await activate(button(page, 'Use This Location'));

  await expect(field(page, 'Province/State')).toHaveValue('Alberta');
  await typeIn(field(page, 'Location Name'), name);
  await typeIn(field(page, 'Your Experience'), 'A gravel beach with an easy way out.');
  await activate(button(page, 'Share Location'));
  await expect(heading(page, 'Thank you. Your spot is waiting for review')).toBeVisible();
  expect(await member.call(spots.mine)).toMatchObject([{ name, province: 'Alberta' }]);
});
