import { auth, messages } from '@coldspot/contracts';
import {
  box,
  expectLive,
  meet,
  openChat,
  row,
  say,
  tapSocket,
  texts,
  writeMany,
} from './support/chat';
import { button, expect, heading, test, toast } from './support/test';

test('a reader who is offline for 3 or 60 messages returns unaided, and sees each once, in order', async ({
  page,
  context,
  stack,
  become,
  expectRefusal,
}) => {
  // While offline, whatever the page asks for fails.
  expectRefusal(/./);
  const { ada, bo, id } = await meet(stack);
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
  const { ada, bo, id } = await meet(stack);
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
  const { bo, id } = await meet(stack);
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
