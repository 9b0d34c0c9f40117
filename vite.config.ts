import { svelte } from '@sveltejs/vite-plugin-svelte';
import { globSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { defineConfig } from 'vite';

const pages = globSync('src-renderer/*.html');

/** The renderer, which the Electron window and the web host share. */
export default defineConfig({
  root: resolve('src-renderer'),
  base: './',
  plugins: [svelte({ configFile: resolve('svelte.config.js') })],
  build: {
    outDir: resolve('out/renderer'),
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: Object.fromEntries(pages.map((page) => [basename(page, '.html'), resolve(page)])),
    },
    emptyOutDir: true,
    // Browsers that have light-dark() themselves. Its stand-in ignores a colour scheme set inside the page.
    cssTarget: ['chrome123', 'firefox128', 'safari18'],
    target: 'esnext',
    minify: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
});
