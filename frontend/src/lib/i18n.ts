import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { en } from '../locales/en';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'app';
    resources: typeof en;
  }
}

void i18next.use(initReactI18next).init({
  lng: 'en',
  fallbackLng: 'en',
  defaultNS: 'app',
  resources: { en },
  initAsync: false,
  // React escapes what it renders.
  interpolation: { escapeValue: false },
});

/** Translates a sentence from a contract or the server. It is its own key, and its own fallback. */
export function translateMessage(sentence: string): string {
  const found: unknown = i18next.getResource(i18next.language, 'messages', sentence, {
    keySeparator: false,
  });
  return typeof found === 'string' ? found : sentence;
}
