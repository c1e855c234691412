import { type Language, LANGUAGES } from '@coldspot/contracts';
import i18next from 'i18next';
import { addSentences } from './i18n';
import { PREFERENCE, readStored, store } from './storage';

const KEY = `${PREFERENCE}language`;

/** English comes with the screens. Each other language is one download. */
const CATALOGUES = { fr: () => import('../locales/fr') };

export const toLanguage = (code: unknown): Language | undefined =>
  LANGUAGES.find((language) => language === code);

export const currentLanguage = (): Language => toLanguage(i18next.language) ?? 'en';

async function show(language: Language): Promise<void> {
  if (language !== 'en') {
    const { screens, sentences } = await CATALOGUES[language]();
    for (const [name, texts] of screens) i18next.addResourceBundle(language, name, texts);
    addSentences(language, sentences);
  }
  await i18next.changeLanguage(language);
  document.documentElement.lang = language;
}

/** Rejects, and changes nothing, when the catalogue cannot be fetched. */
export async function chooseLanguage(language: Language): Promise<void> {
  await show(language);
  store(KEY, language);
}

/**
 * Shows the language that was chosen on this device, or else the first of these that we have.
 * If its catalogue cannot be fetched, the page stays as it is.
 */
export async function showLikelyLanguage(wishes: readonly string[]): Promise<void> {
  const codes = [readStored(KEY), ...wishes.map((tag) => tag.split('-')[0])];
  const language = codes.map(toLanguage).find(Boolean);
  if (language && language !== currentLanguage()) await show(language).catch(() => undefined);
}
