import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

const FRAMEWORKS = JSON.parse(
  readFileSync(`${import.meta.dirname}/libs/frameworks/packages.json`, 'utf8'),
) as string[];

/**
 * Bundles one Node program into `dist/<name>/main.js`: the Vite mode is the name.
 * Vite is used because it keeps the decorator metadata that Nest injects by; esbuild drops it.
 */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  logLevel: 'warn',
  resolve: { tsconfigPaths: true },
  build: {
    ssr: 'src/main.ts',
    target: 'node20',
    outDir: `${import.meta.dirname}/dist/${mode}`,
    emptyOutDir: true,
    sourcemap: true,
    rolldownOptions: {
      output: {
        format: 'cjs',
        entryFileNames: 'main.js',
        // Beside `main.js`, so that one path leads from every file to the frameworks.
        chunkFileNames: '[name]-[hash].js',
        paths: Object.fromEntries(FRAMEWORKS.map((name) => [name, `../frameworks/${name}.js`])),
        // Node reads the whole map at each start.
        sourcemapExcludeSources: true,
      },
    },
  },
}));
