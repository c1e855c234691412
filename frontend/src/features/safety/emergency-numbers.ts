import { LANGUAGES } from '@coldspot/contracts';

const EUROPEAN_UNION =
  'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK';

/** By ISO 3166 code. A country is left out when no one number reaches rescue everywhere in it. */
const COUNTRIES_BY_NUMBER = {
  '112': `${EUROPEAN_UNION} AD AX CH FO GL IS LI MC MD ME NO TR`,
  '911': 'CA MX US',
  '999': 'GB GG IM JE',
  '000': 'AU',
  '111': 'NZ',
  '119': 'JP KR',
};

/** What people type, besides the names that the browser knows. */
const ALSO_KNOWN_AS: Record<string, string[]> = {
  CZ: ['Czech Republic'],
  GB: ['UK', 'Great Britain', 'England', 'Scotland', 'Wales', 'Northern Ireland'],
  NL: ['The Netherlands'],
  TR: ['Turkey'],
  US: ['US', 'USA', 'United States of America'],
};

const lettersOf = (name: string): string =>
  name.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();

/** A spot's country is free text. Undefined when it is not one of those above. */
export function emergencyNumberOf(country: string): string | undefined {
  const wanted = lettersOf(country);
  const catalogues = LANGUAGES.map((each) => new Intl.DisplayNames(each, { type: 'region' }));
  const isWanted = (code: string): boolean =>
    [...catalogues.map((names) => names.of(code) ?? code), ...(ALSO_KNOWN_AS[code] ?? [])].some(
      (name) => lettersOf(name) === wanted,
    );
  return Object.entries(COUNTRIES_BY_NUMBER).find(([, codes]) =>
    codes.split(' ').some(isWanted),
  )?.[0];
}
