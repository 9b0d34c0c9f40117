import { defineConfig } from 'electron-vite';
import renderer from './vite.config.ts';

/** Every start needs these, and Node would spend longer finding their hundreds of files than running a verb. */
const BUNDLED = ['zod', 'yaml', 'markdown-it', 'mdast-util-gfm', 'mdast-util-to-markdown'];

export default defineConfig({
  main: {
    build: {
      externalizeDeps: { exclude: BUNDLED },
      rolldownOptions: {
        input: {
          index: 'src-main/hosts/electron/main.ts',
          cli: 'src-main/hosts/cli/main.ts',
          'forecast-worker': 'src-main/campaign/forecast/forecast-worker.ts',
          'picture-worker': 'src-main/campaign/pictures/picture-worker.ts',
        },
        // Every chunk stays two folders deep, where `packagePath` expects to be.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  // A sandboxed preload is one CommonJS file that may require only `electron`.
  preload: {
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'src-main/hosts/electron/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer,
});
