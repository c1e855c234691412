import type { Language } from '@coldspot/contracts';
import enMail from './en/mail.json';
import frMail from './fr/mail.json';

const en = {
  mail: enMail,
};

/** Model-translated from the English. */
const fr: typeof en = {
  mail: frMail,
};

export type Catalogue = typeof en;
export const CATALOGUES: Record<Language, Catalogue> = { en, fr };
