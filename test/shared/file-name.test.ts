import { expect, test } from 'vitest';
import { safeFileName } from '#shared/file-name.ts';

test.each(['COM¹', 'lpt³', 'COM0', 'CONIN$', 'conout$', 'nul.txt', 'AUX .old'])(
  '%s, a device on Windows, is given a name that is not',
  (name) => expect(safeFileName(name)).toBe(`_${name}`),
);

test.each(['Conrad', 'COM10', 'Aux engine'])('%s, which only begins like a device, is kept', (name) =>
  expect(safeFileName(name)).toBe(name),
);

test('a long name leaves room for an ending within 255 bytes, and is cut between characters', () => {
  expect(safeFileName('🐉'.repeat(80))).toBe('🐉'.repeat(50));
});
