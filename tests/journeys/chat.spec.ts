import { auth, blocks, messages, site } from '@coldspot/contracts';
import {
  approvedSpot,
  makePhoto,
  type SignedInClient,
  type Stack,
  uniqueWord,
} from '@coldspot/testing';
import type { Page } from '@playwright/test';
import {
  box,
  expectLive,
  gatewayOf,
  log,
  openChat,
  reconnect,
  row,
  say,
  tapSocket,
  texts,
  translate,
  writeMany,
} from './support/chat';
import { expectPhotoShown } from './support/spots';
import {
  button,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  PHONE,
  test,
  toast,
} from './support/test';
import { startUpload } from './support/uploads';

let ada: SignedInClient, bo: SignedInClient, admin: SignedInClient;

/** Two new people, and a spot whose chat is empty. */
async function meet(stack: Stack): Promise<{ id: number; name: string }> {
  [ada, bo, admin] = await Promise.all([
    stack.member({ firstName: 'Ada' }),
    stack.user({ firstName: 'Bo' }),
    admin ?? stack.admin(),
  ]);
  return approvedSpot(ada, admin);
}

async function chooseInMenu(page: Page, text: string, item: string): Promise<void> {
  await row(page, text)
    .getByRole('button', { name: /^Options/ })
    .click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('two browsers on different gateways chat live in both kinds of room', async ({
  page,
  stack,
  become,
  secondBrowser,
}) => {
  const spot = await meet(stack);
  await become(ada);
  const other = await secondBrowser(bo);

  for (const locationId of [undefined, spot.id]) {
    await Promise.all([openChat(page, locationId), openChat(other, locationId)]);
    const adas = await gatewayOf(stack, ada, locationId);
    for (let turn = 0; (await gatewayOf(stack, bo, locationId)) === adas; turn++) {
      // nginx deals requests out in turn, so the same number of them could always end the same way.
      if (turn % 2) await bo.call(site.config);
      await reconnect(other);
    }

    const [question, answer] = [
      `Dip at nine? ${uniqueWord()}`,
      `<img src=x> <b>${uniqueWord()}</b>`,
    ];
    await say(page, question);
    await expect(row(page, question)).toContainText('Sent');
    await expect(link(row(other, question), 'Ada')).toHaveAttribute(
      'href',
      `/users/${ada.user.id}`,
    );
    await say(other, answer);
    await expect(texts(page).last()).toHaveText(answer);
    await expect(row(page, answer).locator('img, b')).toHaveCount(0);
    await expect(row(page, answer).locator('time')).toHaveText(/^\w{3} \d\d?, \d\d?:\d\d\s[AP]M$/);
    for (const label of ['2 online', 'Signed in as Ada'])
      await expect(page.getByText(label)).toBeVisible();
    expect(await gatewayOf(stack, bo, locationId)).not.toBe(
      await gatewayOf(stack, ada, locationId),
    );
    await expectAccessible(page);
  }

  await expect(heading(page, `Chat - ${spot.name}`)).toBeVisible();
  for (const label of ['2 active plungers', '2 recent'])
    await expect(page.getByText(label)).toBeVisible();
  await translate(other);
  await say(page, 'Bring a flask');
  await expect(texts(other).last()).toHaveText('Bring a flask');
  await expect(other.getByText('3 recent')).toBeVisible();
  await page.getByRole('tab', { name: 'Location Details' }).click();
  await expect(link(page, 'Get Directions')).toBeVisible();
  await expect(other.getByText('1 online')).toBeVisible();
});

test('Enter sends, but not with Shift, for an input method, or past 500 characters', async ({
  page,
  stack,
  become,
}) => {
  const spot = await meet(stack);
  await become(bo);
  await openChat(page, spot.id);
  await expect(log(page)).toHaveText('No messages yet. Be the first to start the conversation!');
  await say(page, '  ');
  await say(page, 'x'.repeat(501));
  await expect(page.getByText('Must be 500 characters or less')).toBeVisible();
  await expect(button(page, 'Send')).toBeDisabled();

  await box(page).fill('寒い');
  await box(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await box(page).dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await box(page).press('Shift+Enter');
  await page.keyboard.insertText('です');
  await expect(box(page)).toHaveValue('寒い\nです');
  await box(page).press('Enter');
  await expect(toast(page)).toContainText('Message sent!');
  expect(await bo.call(messages.atLocation, { locationId: spot.id })).toMatchObject([
    { message: '寒い\nです' },
  ]);

  await button(page, 'Attach photos').click();
  await expect(page.getByText('Joining is free.')).toBeVisible();
});

test('a reader who is offline for 3 or 60 messages returns unaided, and sees each once, in order', async ({
  page,
  context,
  stack,
  become,
  expectRefusal,
}) => {
  // While offline, whatever the page asks for fails.
  expectRefusal(/./);
  const { id } = await meet(stack);
  const doomed = await ada.call(messages.sendAtLocation, { locationId: id, message: 'Soon gone' });
  await become(bo);
  await openChat(page, id);
  await expect(texts(page)).toHaveText(['Soon gone']);

  const expected = [];
  for (const count of [3, 60]) {
    await context.setOffline(true);
    await expect(page.getByText('Reconnecting.')).toBeVisible();
    if (count === 3) await ada.call(messages.remove, { id: doomed.id });
    expected.push(...(await writeMany(ada, id, `Of ${count}:`, count)));
    await context.setOffline(false);
    await expectLive(page);
    await expect(texts(page)).toHaveText(expected);
    await expect(texts(page).last()).toBeInViewport();
  }
});

test('a dead socket is noticed, and a lost one is reported once and polled for', async ({
  page,
  stack,
  become,
}) => {
  const { id } = await meet(stack);
  await become(bo);
  const socket = await tapSocket(page);
  await page.clock.install();
  await openChat(page, id);

  socket.deaden();
  const unheard = await writeMany(ada, id, 'Unheard', 1);
  await page.clock.fastForward(21_000);
  await page.clock.fastForward(9000);
  await expect(texts(page)).toHaveText(unheard);
  await expect.poll(() => socket.attempts).toBe(2);
  await expectLive(page);

  await socket.cut();
  await expect(toast(page)).toContainText(
    'Connection ErrorLost connection to chat server. Messages may not be real-time.',
  );
  await button(toast(page), 'Dismiss').click();
  const { attempts } = socket;
  const polled = await writeMany(ada, id, 'Polled', 1);
  await page.clock.fastForward(5000);
  await expect(texts(page)).toHaveText([...unheard, ...polled]);
  await expect.poll(() => socket.attempts).toBeGreaterThan(attempts);
  expect(await toast(page).innerText()).toBe('');
  socket.mend();
  await page.clock.fastForward(15_000);
  await expectLive(page);
});

test('a failed message and a draft survive a reload, and a retry gives one message', async ({
  page,
  stack,
  become,
  expectRefusal,
}) => {
  expectRefusal(/\/messages/);
  const { id } = await meet(stack);
  await become(bo);
  const socket = await tapSocket(page);
  await openChat(page, id);

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/messages', (route) => released.then(() => route.abort()), { times: 1 });
  for (const text of ['First', 'Second', 'Never mind']) await say(page, text);
  await expect(row(page, 'Sending...')).toHaveCount(3);
  release();
  await expect(toast(page)).toContainText('Failed to send message');
  await box(page).fill('Half a thou');
  await page.reload();
  await expect(row(page, 'Not sent')).toHaveCount(3);
  await expect(box(page)).toHaveValue('Half a thou');
  await expectLive(page);
  await button(row(page, 'Never mind'), 'Discard').click();

  // This time the message is stored, but no word of that comes back.
  await page.route(/\/messages\?/, (route) => route.abort());
  await socket.cut();
  await page.route('**/messages', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(row(page, 'First'), 'Retry').click();
  await expect(row(page, 'First')).toContainText('Could not reach Coldspot');
  for (const text of ['First', 'Second']) await button(row(page, text), 'Retry').click();
  await expect(row(page, 'Second').getByText('Sent', { exact: true })).toBeVisible();
  await expect(texts(page)).toHaveText(['First', 'Second']);
  expect(await bo.call(messages.atLocation, { locationId: id })).toMatchObject([
    { message: 'First' },
    { message: 'Second' },
  ]);
});

test('an author deletes a message, an admin any, and a blocked person’s vanish', async ({
  page,
  stack,
  become,
}) => {
  const { id } = await meet(stack);
  await writeMany(ada, id, 'From Ada', 2);
  await writeMany(bo, id, 'From Bo', 2);
  await become(bo);
  await openChat(page, id);

  page.once('dialog', (dialog) => dialog.dismiss());
  await chooseInMenu(page, 'From Bo 2', 'Delete Message');
  page.on('dialog', (dialog) => dialog.accept());
  await chooseInMenu(page, 'From Bo 1', 'Delete Message');
  await expect(texts(page)).toHaveText(['From Ada 1', 'From Ada 2', 'From Bo 2']);

  await row(page, 'From Ada 1').getByRole('button').click();
  await expect(page.getByRole('menuitem')).toHaveText(['Community care', 'Block Ada']);
  await page.getByRole('menuitem').last().click();
  await expect(texts(page)).toHaveText(['From Bo 2']);
  await bo.call(blocks.remove, { userId: ada.user.id });
  await expect(texts(page)).toHaveText(['From Ada 1', 'From Ada 2', 'From Bo 2']);

  await become(admin);
  await openChat(page, id);
  await chooseInMenu(page, 'From Ada 1', 'Delete Message');
  await expect(texts(page)).toHaveText(['From Ada 2', 'From Bo 2']);
});

test('a session that ends elsewhere closes the chat', async ({
  page,
  stack,
  become,
  expectRefusal,
}) => {
  expectRefusal(/\/api\/(auth\/user|chat)/);
  const user = await stack.user();
  await become(user);
  await openChat(page);
  await user.call(auth.signOut);
  await expect(heading(page, 'Sign In Required')).toBeVisible();
});

test('a member sends a photo without words', async ({ page, stack, become }) => {
  const { id } = await meet(stack);
  await become(ada);
  await openChat(page, id);
  await button(page, 'Attach photos').click();
  const uploader = page.getByRole('dialog', { name: 'Upload Photos' });
  const photo = { name: 'ice.jpg', mimeType: 'image/jpeg', buffer: await makePhoto() };
  await uploader.locator('[type=file]').first().setInputFiles(photo);
  await startUpload(uploader);
  await expect(toast(page)).toContainText('Photos uploaded!');
  await button(page, 'Send').click();
  await expect(log(page).getByText('Sent', { exact: true })).toBeVisible();
  await expectPhotoShown(log(page).locator('[data-anchor] img'));
  await expect(button(page, 'Send')).toBeDisabled();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('a reader who has scrolled up is moved by neither earlier, removed nor new messages', async ({
    page,
    stack,
    become,
  }) => {
    const { id } = await meet(stack);
    await writeMany(ada, id, 'Old', 60);
    await become(bo);
    await openChat(page, id);
    await expect(texts(page).last()).toBeInViewport();
    await expect(box(page)).toBeInViewport({ ratio: 1 });

    await log(page).evaluate((list) => list.scrollTo({ top: 0 }));
    const reading = log(page).getByText('Old 11', { exact: true });
    const place = async () => (await reading.boundingBox()).y;
    const before = await place();
    await button(page, 'Show Earlier Messages').click();
    await expect(texts(page)).toHaveCount(60);
    expect(Math.abs((await place()) - before)).toBeLessThanOrEqual(1);

    const [first] = await ada.call(messages.atLocation, { locationId: id });
    await ada.call(messages.remove, { id: first.id });
    await writeMany(ada, id, 'B' + 'r'.repeat(400), 2);
    await expect(button(page, '2 new messages')).toBeVisible();
    await expect(texts(page)).toHaveCount(61);
    expect(Math.abs((await place()) - before)).toBeLessThanOrEqual(1);

    await button(page, '2 new messages').click();
    await expect(texts(page).last()).toBeInViewport();
    expect(await log(page).evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    await writeMany(ada, id, 'Followed', 3);
    await expect(row(page, 'Followed 3')).toBeInViewport();
  });

  test('a guest joins from the preview under a name, for text alone', async ({ page, stack }) => {
    const spot = await meet(stack);
    await writeMany(ada, spot.id, 'Welcome', 2);
    await page.goto(`/?location=${spot.id}`);
    await page.getByRole('tab', { name: 'Community Chat' }).click();
    await expect(heading(page, `Join Chat - ${spot.name}`)).toBeVisible();
    for (const label of ['1 plunger', '2 messages in the last hour'])
      await expect(page.getByText(label)).toBeVisible();
    await field(page, 'Your Name').fill('  ');
    await expect(button(page, 'Join Chat Room')).toBeDisabled();
    await field(page, 'Your Name').fill(' Sam ');
    await expectAccessible(page);
    await button(page, 'Join Chat Room').click();

    await expectLive(page);
    await say(page, 'Is the path clear?');
    await expect(row(page, 'Is the path clear?')).toContainText('SamGuest');
    await writeMany(ada, spot.id, 'It is', 1);
    await expect(texts(page).last()).toHaveText('It is 1');
    const photos = [await ada.upload(await makePhoto())];
    await ada.call(messages.sendAtLocation, { locationId: spot.id, photos });
    await expect(texts(page).last()).toHaveText('Sign in to see photos and videos.');
    await expect(log(page).getByRole('link')).toHaveCount(0);
    await expect(button(page, 'Attach photos')).toHaveCount(0);
    await expectAccessible(page);
  });

  test('where guests are not let in, a preview has no chat', async ({ page, stack }) => {
    const spot = await meet(stack);
    const json = { ...(await stack.visitor().call(site.config)), guestChat: false };
    await page.route('**/api/config', (route) => route.fulfill({ json }));
    await page.goto(`/?location=${spot.id}&tab=chat`);
    await expect(button(page, 'Sign in to Save')).toBeVisible();
    await expect(page.getByRole('tab')).toHaveCount(0);
  });
});
