import { test } from './support/test';
import { kit } from './zz-kit';
import { readFileSync } from 'node:fs';
test('shots', async ({ browser, stack }) => {
  const password = /password (\w+)/.exec(readFileSync(stack.dataDir + '/../log', 'utf8'))[1];
  const c = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    locale: 'en-CA',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    baseURL: stack.url,
  });
  await c.request.post('/api/auth/login', { data: { email: 'member@example.com', password } });
  const p = await c.newPage();
  await p.goto('/');
  await p.locator('article').first().waitFor();
  await p.waitForTimeout(3000);
  await p.screenshot({ path: '/tmp/sw/readme.png' });
  await c.close();
  const { ids, open } = await kit(browser, stack);
  let u = await open('member');
  await u.go('/dips?location=' + ids.glass, 1500);
  await u.shot('a1');
  await u.size(1440);
  await u.go('/add-location', 600);
  await u.shot('w1');
  await u.c.close();
  u = await open('new', 1);
  await u.size(1440, 1);
  await u.go('/?location=' + ids.long, 1500);
  await u.shot('w2');
  await u.click(/^Baignades$/);
  await u.shot('w3');
  await u.go('/dips?dip=' + ids.dip, 600);
  await u.shot('w4');
  await u.size(390, 1);
  await u.go('/?q=zzzqq', 900);
  await u.shot('a2');
  await u.go('/add-location', 400);
  await u.shot('a3');
  await u.go('/safety', 400);
  await u.shot('a4');
  await u.c.close();
  u = await open(null);
  await u.size(390, 1);
  await u.go('/?location=' + ids.long, 1000);
  await u.shot('a5');
});
