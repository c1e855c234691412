import { defineConfig } from 'vite';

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
    rolldownOptions: { output: { format: 'cjs', entryFileNames: 'main.js' } },
  },
}));
