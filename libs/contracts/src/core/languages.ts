/** English is the source; the other catalogues are model-translated from it. */
export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];
