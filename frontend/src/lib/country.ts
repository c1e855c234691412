const LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

let codesByName: Map<string, string> | undefined;

/** The browser has no list of regions, but it names every pair of letters that is one. */
function readCodes(): Map<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  return new Map(
    codes.flatMap((code): [string, string][] => {
      const name = names.of(code);
      return name ? [[name, code]] : [];
    }),
  );
}

/** A spot's country is free text. One that is named in English is translated; any other stays as typed. */
export function countryIn(language: string, country: string): string {
  if (language === 'en') return country;
  const code = (codesByName ??= readCodes()).get(country);
  return (code && new Intl.DisplayNames(language, { type: 'region' }).of(code)) ?? country;
}
