import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const ELECTRON = { regex: '^electron(/|$)', message: 'Only hosts/electron may import Electron.' };
const NODE = { regex: '^(node:|better-sqlite3)', message: 'This layer does no I/O.' };
const RENDERER = { regex: '^#renderer/|/src-renderer/', message: 'Nothing imports the renderer.' };

/** Refuses the named folders of src-main, by alias or by a relative path that climbs to one. */
function above(...layers) {
  return {
    regex: `^(#main/|(\\.\\./)+)(${layers.join('|')})/`,
    message: 'Imports go one way: hosts → api → campaign → rules and store.',
  };
}

function layer(files, ...patterns) {
  return { files: [files], rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['out', 'dist']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'smart'],
      // Electron has no prompt, and its alert and confirm break focus on Windows.
      'no-alert': 'error',
      'svelte/no-at-html-tags': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{shared,src-main,src-renderer}/**/*.{ts,svelte}'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  layer('shared/**', ELECTRON, NODE, RENDERER, {
    regex: '^#main/',
    message: 'shared/ depends on no process.',
  }),
  layer('src-renderer/**', ELECTRON, NODE, {
    regex: '^#main/|/src-main/',
    allowTypeImports: true,
    message: 'The renderer holds no rule: it imports only types from the main process.',
  }),
  layer('src-main/**', ELECTRON, RENDERER, above('hosts', 'api')),
  layer('src-main/hosts/**', ELECTRON, RENDERER),
  layer('src-main/hosts/electron/**', RENDERER),
  layer('src-main/api/**', ELECTRON, RENDERER, above('hosts')),
  layer(
    'src-main/{store,files}/**',
    ELECTRON,
    RENDERER,
    above('hosts', 'api', 'campaign', 'rules', 'print', 'exchange'),
  ),
  layer('src-main/store/migrations/*/**', {
    regex: '^(#|\\.\\./\\.\\./)',
    message: 'A migration never changes, so it imports none of the product’s code.',
  }),
  layer(
    'src-main/rules/**',
    ELECTRON,
    NODE,
    RENDERER,
    above('hosts', 'api', 'campaign', 'store', 'files', 'print', 'exchange'),
  ),
);
