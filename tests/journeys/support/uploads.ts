import type { Locator, Page } from '@playwright/test';
import { button } from './test';

type Files = Record<string, Buffer>;

/** Opens the uploader from a form, and answers its dialog with the files chosen. */
export async function chooseFiles(
  page: Page,
  kind: 'Photos' | 'Videos',
  files: Files,
): Promise<Locator> {
  await button(page, `Add ${kind}`).press('Enter');
  const dialog = page.getByRole('dialog', { name: `Upload ${kind}` });
  const chosen = Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: '' }));
  await dialog.locator('[type=file]').first().setInputFiles(chosen);
  return dialog;
}

export function startUpload(dialog: Locator): Promise<void> {
  return dialog.getByRole('button', { name: /^Upload \d files?$/ }).press('Enter');
}

export async function uploadPhotos(page: Page, files: Files): Promise<void> {
  await startUpload(await chooseFiles(page, 'Photos', files));
}
