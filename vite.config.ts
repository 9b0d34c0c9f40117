import { svelte } from '@sveltejs/vite-plugin-svelte';
import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';

/** The renderer, which the Electron window and the web host share. */
export default defineConfig({
  root: resolve('src-renderer'),
  base: './',
  plugins: [svelte({ configFile: resolve('svelte.config.js') })],
  build: {
    outDir: resolve('out/renderer'),
    rolldownOptions: { input: globSync('src-renderer/*.html').map((page) => resolve(page)) },
    emptyOutDir: true,
    // Browsers that have light-dark() themselves. Its stand-in ignores a colour scheme set inside the page.
    cssTarget: ['chrome123', 'firefox128', 'safari18'],
    target: 'esnext',
    minify: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
});
