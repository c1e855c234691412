// Writes the files of each Node image to <folder>/<program>: its bundle, the frameworks, and the packages that it loads.
import { copyFileSync, existsSync, linkSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

/**
 * @typedef {object} Locked
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {Record<string, { optional?: boolean }>} [peerDependenciesMeta]
 */

/** @type {Record<string, Locked>} */
const locked = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;

/** Any call with a package's name, because `require` also goes by other names. */
const LOADED = /\(["']((?:@[\w.-]+\/)?[\w.-]+)(?:\/[\w./-]+)?["']\)/g;
const ONLY_FOR_EDITORS = /\.(d\.[cm]?ts|map)$/;

/** @param {string} bundle */
function packagesNamedIn(bundle) {
  return readdirSync(bundle, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => [...readFileSync(join(bundle, file), 'utf8').matchAll(LOADED)])
    .map(([, name = '']) => name)
    .filter((name) => locked['']?.dependencies?.[name]);
}

/**
 * Where Node finds a package from another's folder. Nothing, if it is for another platform.
 * @param {string} name
 * @param {string} from
 * @returns {string[]}
 */
function locate(name, from) {
  const path = join(from, 'node_modules', name);
  if (locked[path]) return existsSync(path) ? [path] : [];
  if (from === '') return [];
  return locate(name, from.slice(0, Math.max(from.lastIndexOf('/node_modules/'), 0)));
}

/** @param {string[]} names */
function withDependencies(names) {
  const paths = new Set(names.flatMap((name) => locate(name, '')));
  for (const path of paths) {
    const entry = locked[path] ?? {};
    const peers = Object.keys(entry.peerDependencies ?? {}).filter(
      (name) => !entry.peerDependenciesMeta?.[name]?.optional,
    );
    const needed = [
      ...Object.keys({ ...entry.dependencies, ...entry.optionalDependencies }),
      ...peers,
    ];
    for (const found of needed.flatMap((name) => locate(name, path))) paths.add(found);
  }
  return paths;
}

/**
 * @param {string} from
 * @param {string} to
 * @param {(name: string) => boolean} keeps
 */
function copyFolder(from, to, keeps) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (!keeps(entry.name)) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) {
      copyFolder(source, target, keeps);
      continue;
    }
    try {
      linkSync(source, target);
    } catch {
      // Links do not cross file systems.
      copyFileSync(source, target);
    }
  }
}

const [, , out = 'out'] = process.argv;
for (const program of readdirSync('dist')) {
  const bundle = join('dist', program);
  if (!existsSync(join(bundle, 'main.js'))) continue;
  // One name in every image, so that they share their entry point.
  copyFolder(bundle, join(out, program, 'dist/app'), () => true);
  copyFolder('dist/frameworks', join(out, program, 'dist/frameworks'), () => true);
  for (const path of withDependencies(packagesNamedIn(bundle))) {
    copyFolder(
      path,
      join(out, program, path),
      (name) => name !== 'node_modules' && !ONLY_FOR_EDITORS.test(name),
    );
  }
}
