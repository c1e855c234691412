import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const NAVY = '#071a2c';

/** Writes the manifest, and the service worker with the list of files that it keeps. */
export function installable(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'worker',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      // Of the outline, only the world: the detailed cells come to 24 MB.
      globPatterns: ['index.html', 'assets/*.{js,css,svg,woff2}', 'assets/outline-*/0-0-0.json'],
    },
    manifest: {
      id: '/',
      name: 'Coldspot',
      short_name: 'Coldspot',
      description: 'A community map for cold-water swimmers.',
      display: 'standalone',
      theme_color: NAVY,
      background_color: NAVY,
      icons: [192, 512].flatMap((size) =>
        ['any', 'maskable'].map((purpose) => ({
          src: `/icons/${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose,
        })),
      ),
    },
  });
}
