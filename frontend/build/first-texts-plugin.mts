import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SOURCE = normalizePath(join(import.meta.dirname, '../src/'));
const MODULE = /^virtual:(\w+)-first$/;
const ENGLISH = /\/locales\/en\/([\w-]+)\.json$/;

/**
 * Makes `virtual:fr-first`, the French of the catalogues that the first script holds in English.
 * The first pages can then paint without the French of every other screen.
 */
export function firstTexts(): Plugin {
  return {
    name: 'first-texts',
    resolveId: (id) => (MODULE.test(id) ? `\0${id}` : null),
    async load(id) {
      const language = MODULE.exec(id.slice(1))?.[1];
      if (!language) return null;
      // The development server knows no module graph, and has no budget.
      if (this.environment.mode === 'dev') {
        return `export { screens } from ${JSON.stringify(`${SOURCE}locales/${language}`)};`;
      }
      const reached = new Set([`${SOURCE}main.tsx`]);
      for (const each of reached) {
        const { importedIds } = await this.load({ id: each, resolveDependencies: true });
        for (const imported of importedIds) {
          if (imported.startsWith(SOURCE) || imported.startsWith('\0virtual:catalogue/')) {
            reached.add(imported);
          }
        }
      }
      const names = [...reached].flatMap((each) => ENGLISH.exec(each)?.[1] ?? []).sort();
      const fileOf = (name: string): string => `${SOURCE}locales/${language}/${name}.json`;
      return [
        ...names.map((name, index) => `import texts${index} from ${JSON.stringify(fileOf(name))};`),
        `export const screens = [${names.map((name, index) => `['${name}', texts${index}]`).join()}];`,
      ].join('\n');
    },
  };
}
