import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const FRONTEND = 'frontend/src';
const JOURNEYS = 'tests/journeys';

function filesIn(folder: string, ending: string): { name: string; text: string }[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ending))
    .map((path) => ({ name: basename(path), text: readFileSync(join(folder, path), 'utf8') }));
}

const capturesIn = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, captured]) => captured);

/** The path of every `<Route>` that has one. */
export const routePaths = (): string[] =>
  filesIn(FRONTEND, '.tsx').flatMap(({ text }) =>
    capturesIn(text, /<Route\s[^<>]*?\bpath=["{]([^"}]+)/g),
  );

/** The files that draw more dialogs than journeys check under their name. */
export function uncheckedDialogs(): string[] {
  const checked = filesIn(JOURNEYS, '.spec.ts').flatMap(({ text }) =>
    capturesIn(text, /(?:expectAccessibleDialog|checkDialog)\([^;]*?'([\w-]+\.tsx)'/g),
  );
  return filesIn(FRONTEND, '.tsx')
    .filter(({ name, text }) => {
      const drawn = capturesIn(text, /(<Dialog)[\s>]/g);
      return drawn.length > checked.filter((each) => each === name).length;
    })
    .map(({ name }) => name);
}
