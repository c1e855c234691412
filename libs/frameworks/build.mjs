// Bundles the packages of `packages.json` into `dist/frameworks`, which all Node programs share.
// From `node_modules` they are some 2,000 files, and reading those takes most of a program's start.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const HERE = dirname(fileURLToPath(import.meta.url));
const OUT = join(HERE, '../../dist/frameworks');
const ENTRY = join(HERE, 'entry.cjs');

/** @type {string[]} */
const names = JSON.parse(readFileSync(join(HERE, 'packages.json'), 'utf8'));

/** Transports and drivers that Nest and TypeORM would load if they were asked to. */
const UNUSED =
  /^(@grpc\/|(amqp-connection-manager|amqplib|class-transformer|ioredis|kafkajs|mqtt)$|@nestjs\/platform-socket)/;

await build({
  configFile: false,
  root: HERE,
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  plugins: [
    {
      name: 'entry',
      resolveId: { filter: { id: /entry\.cjs$/ }, handler: () => ENTRY },
      load: {
        filter: { id: /entry\.cjs$/ },
        handler: () =>
          names.map((name) => `loaders['${name}'] = () => require('${name}');`).join('\n'),
      },
    },
  ],
  build: {
    ssr: ENTRY,
    target: 'node20',
    outDir: OUT,
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      external: UNUSED,
      output: { format: 'cjs', entryFileNames: 'bundle.js', codeSplitting: false, comments: false },
    },
  },
});

// One character beyond Latin-1 would double the memory that each program spends on the text.
const ascii = readFileSync(join(OUT, 'bundle.js'), 'utf8').replace(
  /[\x80-\uffff]/g,
  (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
);
writeFileSync(join(OUT, 'bundle.js'), `const loaders = (exports.packages = {});${ascii}`);
copyFileSync(join(HERE, 'load.cjs'), join(OUT, 'load.cjs'));

for (const name of names) {
  const file = join(OUT, `${name}.js`);
  const loader = name.includes('/') ? '../load.cjs' : './load.cjs';
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `module.exports = require('${loader}').packages['${name}']();\n`);
}

createRequire(import.meta.url)(join(OUT, 'load.cjs')).saveCache();
