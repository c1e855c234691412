import { readFileSync, writeFileSync, existsSync } from 'node:fs';
import { dips, rsvps, reviews, hazards, conditions, favorites } from '@coldspot/contracts';
import { approvedSpot, scheduleDipSoon, daysAhead } from '@coldspot/testing';
export async function kit(browser, stack) {
  const password = /password (\w+)/.exec(readFileSync(stack.dataDir + '/../log', 'utf8'))[1];
  const f = stack.dataDir + '/../crowd.json';
  if (!existsSync(f)) {
    const host = await stack.signIn('member@example.com', password),
      admin = await stack.signIn('admin@example.com', password);
    const s = await approvedSpot(host, admin, {
      name: 'The Very Long Gravel Beach Below the Old Railway Bridge at Saint-Jean-de-l’Île-d’Orléans, North Side',
      comment: 'A long walk in. '.repeat(40),
      latitude: 51.4,
      longitude: -114.6,
      city: 'Sainte-Catherine-de-la-Jacques-Cartier',
      province: 'Newfoundland and Labrador',
      waterType: 'sea',
      entry: 'rocks',
      access: 'permission',
      approximate: true,
      facilities: ['parking', 'toilets', 'shelter', 'sauna', 'stepFree', 'openInWinter'],
    });
    const d = await scheduleDipSoon(host, s.id, {
      title: 'Wednesday club dip for newcomers and old hands, with soup afterwards',
      capacity: 2,
      repeat: { every: 'week', until: daysAhead(60).slice(0, 10) },
    });
    for (const [i, n] of ['Maximiliana-Wilhelmina Featherstonehaugh', 'Bo', 'Ada'].entries()) {
      const p = await stack.member({ firstName: n });
      await p.call(rsvps.join, { id: d.id });
      await p.call(reviews.write, {
        id: s.id,
        rating: 5 - i,
        comment: 'Cold and clear. '.repeat(1 + i * 6),
        waterTemp: 3,
      });
      await p.call(hazards.report, {
        id: s.id,
        kind: ['current', 'thinIce', 'hardExit'][i],
        note: 'By the second pier.',
      });
      await p.call(conditions.report, { id: s.id, waterTemp: 1 + i, measured: true, ice: true });
    }
    await host.call(favorites.add, { locationId: s.id });
    const glass = (await (await fetch(stack.url + '/api/locations?q=Glass')).json())[0].id;
    writeFileSync(f, JSON.stringify({ long: s.id, dip: d.id, glass }));
  }
  const ids = JSON.parse(readFileSync(f, 'utf8'));
  const open = async (as, fr) => {
    const c = await browser.newContext({
      viewport: { width: 390, height: 844 },
      locale: fr ? 'fr-CA' : 'en-CA',
      isMobile: true,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      baseURL: stack.url,
    });
    if (as === 'new')
      await c.request.post('/api/auth/register', {
        data: { email: `n${Date.now()}@example.com`, password: 'long enough pass' },
      });
    else if (as)
      await c.request.post('/api/auth/login', { data: { email: as + '@example.com', password } });
    const p = await c.newPage();
    p.setDefaultTimeout(4000);
    if (fr && as) await c.addInitScript(() => {});
    p.on('console', (m) => m.type() === 'error' && console.log(m.text(), m.location().url));
    let loaded = false;
    const u = {
      p,
      c,
      size: async (w, dark = 0, h) => {
        await p.setViewportSize({ width: w, height: h ?? (w < 500 ? 844 : 900) });
        await p.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
      },
      go: async (url, wait = 900, hard) => {
        if (loaded && !hard)
          await p.evaluate((x) => {
            history.pushState({}, '', x);
            dispatchEvent(new PopStateEvent('popstate'));
            scrollTo(0, 0);
          }, url);
        else {
          await p.goto(url, { timeout: 15000 });
          await p.locator('h1').first().waitFor({ timeout: 15000 });
        }
        loaded = true;
        await p.waitForTimeout(wait);
      },
      shot: async (n, full) => {
        await p.waitForTimeout(250);
        await p.screenshot({ path: `/tmp/sw/${n}.png`, fullPage: !!full, timeout: 15000 });
      },
      click: async (name, role = 'button') => {
        await p
          .getByRole(role, { name })
          .last()
          .click()
          .catch(() => console.log('no', name));
        await p.waitForTimeout(400);
      },
      esc: async () => {
        await p.keyboard.press('Escape');
        await p.waitForTimeout(150);
      },
    };
    return u;
  };
  return { ids, open };
}
