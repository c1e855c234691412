import type { Locator } from '@playwright/test';

/** Clicks, and answers the browser's own confirmation: with text for a prompt, or false to decline. */
export async function clickAndAnswer(
  target: Locator,
  answer: string | false = '',
): Promise<string> {
  const asked = target
    .page()
    .waitForEvent('dialog')
    .then(async (dialog) => {
      await (answer === false ? dialog.dismiss() : dialog.accept(answer));
      return dialog.message();
    });
  await target.click();
  return asked;
}
