import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';

/** The renderer, which the Electron window and the web host share. */
export default defineConfig({
  root: resolve('src-renderer'),
  base: './',
  plugins: [svelte({ configFile: resolve('svelte.config.js') })],
  build: {
    outDir: resolve('out/renderer'),
    emptyOutDir: true,
    target: 'es2024',
    minify: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
});
