import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { cataloguesNamedIn } from './catalogue-names.mjs';

const SOURCE = normalizePath(join(import.meta.dirname, '../src/'));
const PREFIX = 'virtual:catalogue/';

const fileOf = (name: string): string => `${SOURCE}locales/en/${name}.json`;

/**
 * Makes each source file import the English catalogues that it names. A screen's text then
 * arrives in the same chunks as the screen, with no second request and nothing to wait for.
 */
export function catalogues(): Plugin {
  return {
    name: 'catalogues',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      return [
        `import texts from ${JSON.stringify(fileOf(name))};`,
        `import { addEnglish } from ${JSON.stringify(`${SOURCE}lib/i18n.ts`)};`,
        `addEnglish('${name}', texts);`,
      ].join('\n');
    },
    transform(code, id) {
      if (!id.startsWith(SOURCE) || !/\.tsx?$/.test(id)) return null;
      const imports = [...cataloguesNamedIn(code)]
        .filter((name) => existsSync(fileOf(name)))
        .map((name) => `import '${PREFIX}${name}';`);
      // At the end, so that every line keeps its number.
      return imports.length === 0 ? null : { code: [code, ...imports].join('\n'), map: null };
    },
  };
}
