import { measureFirstPaint, SCRIPT_BUDGET_BYTES } from './support/first-paint';
import { DESKTOP, expect, PHONE, test } from './support/test';

const BROWSERS = {
  'on a desktop': DESKTOP,
  'on a phone, in French': { ...PHONE, locale: 'fr-CA' },
};

for (const [where, settings] of Object.entries(BROWSERS)) {
  test.describe(where, () => {
    test.use(settings);

    for (const name of ['the landing page', 'home']) {
      test(`${name} paints on 200 kB of script, and nothing shifts as the rest arrives`, async ({
        page,
        stack,
        become,
      }) => {
        if (name === 'home') await become(await stack.member());
        const { scriptBytes, shifts } = await measureFirstPaint(page, '/');
        expect(scriptBytes).toBeGreaterThan(0);
        expect(scriptBytes).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
        expect(shifts).toEqual([]);
      });
    }
  });
}
