import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { OUTLINE_SOURCES, outlineCells } from './outline-cells.mjs';

const MODULES = join(import.meta.dirname, '../../node_modules');
const CACHE = join(MODULES, '.cache/coldspot');

async function fingerprint(): Promise<string> {
  const inputs = [
    join(import.meta.dirname, 'outline-cells.mts'),
    join(import.meta.dirname, '../src/components/map/outline-format.mts'),
    ...OUTLINE_SOURCES.map((name) => join(MODULES, name, 'package.json')),
  ];
  const hash = createHash('sha256');
  for (const path of inputs) hash.update(await readFile(path));
  return hash.digest('hex').slice(0, 8);
}

async function writeCells(folder: string): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  const unfinished = await mkdtemp(join(CACHE, 'unfinished-'));
  await mkdir(join(unfinished, 'cells'));
  for (const [name, cell] of outlineCells()) {
    const json = JSON.stringify(cell);
    await writeFile(join(unfinished, 'cells', `${name}.json`), json);
    await writeFile(join(unfinished, 'cells', `${name}.json.gz`), gzipSync(json));
  }
  if (!existsSync(folder)) await rename(join(unfinished, 'cells'), folder);
}

/** Cuts the offline map into files, once for each version of its sources, and ships them. */
export function outline(): Plugin {
  let name = '';
  return {
    name: 'outline',
    async config(_, { command }) {
      name = `outline-${await fingerprint()}`;
      if (!existsSync(join(CACHE, name))) await writeCells(join(CACHE, name));
      const url = command === 'build' ? `/assets/${name}` : `/@fs${join(CACHE, name)}`;
      return { define: { OUTLINE_URL: JSON.stringify(url) } };
    },
    async writeBundle({ dir = '' }) {
      await cp(join(CACHE, name), join(dir, 'assets', name), { recursive: true });
    },
  };
}
