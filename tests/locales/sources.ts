import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import ts from 'typescript';

export const LOCALES = 'frontend/src/locales';

/** Stands for a `${…}` in source, and for a `{{…}}` in a catalogue. */
export const HOLE = '{{}}';

export function sourceFiles(folder: string): ts.SourceFile[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => join(folder, name))
    .map((path) =>
      ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
    );
}

/** Each string and template in a file. */
export function textsIn(file: ts.SourceFile): { text: string; node: ts.Node }[] {
  const found: { text: string; node: ts.Node }[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node)) found.push({ text: node.text, node });
    if (ts.isTemplateExpression(node)) {
      const parts = [node.head, ...node.templateSpans.map(({ literal }) => literal)];
      found.push({ text: parts.map(({ text }) => text).join(HOLE), node });
    }
    node.forEachChild(visit);
  };
  visit(file);
  return found;
}

const flatten = (value: unknown, path: string[]): [string, string][] =>
  typeof value === 'string'
    ? [[path.join('.'), value]]
    : Object.entries(value as object).flatMap(([key, inner]) => flatten(inner, [...path, key]));

/** The catalogues of a folder by name, each with dotted keys. */
export function cataloguesIn(
  folder: string,
  root = LOCALES,
): Record<string, Record<string, string>> {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith('.json'));
  const read = (name: string): unknown =>
    JSON.parse(readFileSync(join(root, folder, name), 'utf8'));
  return Object.fromEntries(
    files.map((name) => [basename(name, '.json'), Object.fromEntries(flatten(read(name), []))]),
  );
}
