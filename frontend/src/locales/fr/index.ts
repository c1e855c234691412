// Model-translated from the English catalogues.
const screenFiles = import.meta.glob<object>('./*.json', { eager: true, import: 'default' });
const sentenceFiles = import.meta.glob<Record<string, string>>('./messages/*.json', {
  eager: true,
  import: 'default',
});

export const screens = Object.entries(screenFiles).map(
  ([path, texts]) => [path.slice('./'.length, -'.json'.length), texts] as const,
);

export const sentences = Object.fromEntries(
  Object.values(sentenceFiles).flatMap((file) => Object.entries(file)),
);
