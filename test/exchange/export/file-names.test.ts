import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileNames } from '#main/exchange/export/file-names.ts';

const TRICKY = [
  '..',
  '.',
  '',
  ' ',
  '/',
  '\\',
  'C:',
  'a',
  'A',
  'a.',
  'a 2',
  'a.md',
  'é',
  'e\u0301',
  'ß',
  'ẞ',
  'SS',
  'a\u200d',
  'CON',
  'nul.txt',
  'PROGRA~1',
  '.obsidian',
  '\0',
  '\ud800',
  '😀'.repeat(99),
  '#^[]|',
];
const title = fc.oneof(
  fc.array(fc.constantFrom(...TRICKY), { maxLength: 2 }).map((parts) => parts.join('')),
  fc.string({ unit: 'binary' }),
);

test('no title escapes the folder, or is the same file as another on any system', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.array(title, { maxLength: 2 }), title), { minLength: 20 }), (wanted) => {
      const names = new FileNames();
      const paths = wanted.map(([folders, name]) => names.file(folders, name, 'md'));
      for (const part of paths.flatMap((path) => path.split('/'))) {
        expect(part).not.toMatch(/^$|^[. ]|[. ]$|[\p{Cc}<>:"\\|?*#^[\]~]|^(con|nul)(\.|$)/iu);
        expect(Buffer.byteLength(part)).toBeLessThanOrEqual(255);
      }
      const folders = new Set(
        paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
      );
      const all = [...paths, ...folders];
      for (const fold of [(path) => path.toUpperCase(), (path) => path.toLowerCase()]) {
        expect(
          new Set(all.map((path) => fold(path.toWellFormed().replaceAll('\u200d', '').normalize('NFD'))))
            .size,
        ).toBe(all.length);
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('namesakes are numbered', () => {
  const names = new FileNames();
  const paths = ['Inn', 'inn', 'Inn 2', '../Inn'].map((name) => names.file(['Town'], name, 'md'));
  expect(paths).toEqual(['Town/Inn.md', 'Town/inn 2.md', 'Town/Inn 2 2.md', 'Town/Inn 3.md']);
});
