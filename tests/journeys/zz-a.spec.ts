import { test } from './support/test';
test('s', async ({ page, stack, become }) => {
  await become(await stack.member());
  await page.goto('/add-location');
  await page.locator('form').waitFor();
  await page.waitForTimeout(500);
  await page.screenshot({ path: '/tmp/sw/add.png', fullPage: true });
});
