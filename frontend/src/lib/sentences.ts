const HOLE = /\{\{(\w+)\}\}/g;

const literally = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** The values that turn a key such as "At most {{max}} files" into the sentence, if any do. */
function valuesOf(key: string, sentence: string): Record<string, string> | undefined {
  const pattern = key
    .split(HOLE)
    .map((part, index) => (index % 2 === 0 ? literally(part) : `(?<${part}>.+?)`));
  return new RegExp(`^${pattern.join('')}$`, 's').exec(sentence)?.groups;
}

/** Looks an English sentence up, as it stands or by a key with holes. An unknown one is kept. */
export function translateSentence(sentence: string, translations: Record<string, string>): string {
  if (Object.hasOwn(translations, sentence)) return translations[sentence] ?? sentence;
  const wordsIn = (key: string): number => key.replace(HOLE, '').length;
  const withHoles = Object.entries(translations)
    .filter(([key]) => key.includes('{{'))
    .sort(([first], [second]) => wordsIn(second) - wordsIn(first));
  for (const [key, translation] of withHoles) {
    const values = valuesOf(key, sentence);
    if (values) return translation.replace(HOLE, (hole, name: string) => values[name] ?? hole);
  }
  return sentence;
}
