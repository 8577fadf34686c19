import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { courtsPlugin } from './scripts/courts-plugin.ts';
import { siteZipPlugin } from './scripts/site-zip-plugin.ts';
import { servedPage } from './src/site/page.ts';

const DESCRIPTION = 'Hjerterfri (Hearts) & Sprøyte';

export default defineConfig({
  root: 'src/web',
  // The one build works in any folder.
  base: './',
  define: { 'import.meta.env.DESCRIPTION': JSON.stringify(DESCRIPTION) },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no inline fonts.
    assetsInlineLimit: 0,
    // A browser that cannot preload scripts fetches them a moment later, and no other pays for it.
    modulePreload: { polyfill: false },
  },
  server: { proxy: { '/api': { target: process.env.STIKK_DEV_API, ws: true } } },
  // Found late, a worker's dependencies would make the development server reload the page.
  optimizeDeps: { entries: ['index.html', '**/*worker.ts'] },
  worker: { format: 'es' },
  plugins: [
    react(),
    courtsPlugin(),
    { name: 'served-page', apply: 'serve', transformIndexHtml: servedPage },
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'platform/workers',
      filename: 'sw.ts',
      injectRegister: false,
      // Some hosts refuse a file whose ending they do not know.
      manifestFilename: 'manifest.json',
      manifest: {
        name: 'Stikk',
        short_name: 'Stikk',
        description: DESCRIPTION,
        theme_color: '#1d5642',
        background_color: '#f5f0e6',
        display: 'standalone',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      injectManifest: { globPatterns: ['**/*.{html,js,css,svg,woff2}'], rollupFormat: 'iife' },
    }),
    siteZipPlugin(),
  ],
});
