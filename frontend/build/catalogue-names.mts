const NAMED = /(?:useTranslation\(|\bns(?:: |=)|TFunction<|ParseKeys<)(\[[^\]]*\]|['"][\w-]+['"])/g;
const PREFIXED = /['"`]([\w-]+):[\w$]/g;

/** The catalogues that a source file may read, by the ways that i18next has of naming one. */
export function cataloguesNamedIn(source: string): Set<string> {
  const lists = [...source.matchAll(NAMED), ...source.matchAll(PREFIXED)];
  return new Set(lists.flatMap(([, list = '']) => list.match(/[\w-]+/g) ?? []));
}
