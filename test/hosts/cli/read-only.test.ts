import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { verb as exportVerb } from '#main/hosts/cli/export.ts';
import { verb as printVerb } from '#main/hosts/cli/print.ts';
import { scratchFolder } from '#test/support/campaign.ts';
import { writeDemo } from '#test/support/demos.ts';
import { asOrdinaryUser } from '#test/support/permissions.ts';
import { frozenBytes } from '#test/support/released.ts';

test.runIf(process.platform !== 'win32').each([
  ['today’s format', (path) => writeDemo(path, 'x-corps')],
  ['an older format', (path) => writeFileSync(path, frozenBytes('format-1/x-corps/campaign.muster'))],
])('a read-only campaign of %s is printed and exported, and stays as it was', async (_, write) => {
  const folder = scratchFolder();
  const [path, pdf, json] = ['locked.muster', 'p.pdf', 'e.json'].map((name) => join(folder, name));
  await write(path);
  chmodSync(path, 0o444);
  chmodSync(folder, 0o777);
  const before = readFileSync(path);
  // With no data folder to use, either.
  process.env.MUSTER_HOME = join(scratchFolder(), 'closed');
  for (const way of ['log', 'warn', 'error']) vi.spyOn(console, way).mockReturnValue();
  onTestFinished(() => vi.restoreAllMocks());

  await asOrdinaryUser(async () => {
    await printVerb.parseAsync([path, 'sheets', '--out', pdf], { from: 'user' });
    await exportVerb.parseAsync([path, '--as', 'json', '--out', json], { from: 'user' });
  });
  expect(readFileSync(pdf, 'latin1').slice(0, 5)).toBe('%PDF-');
  expect(JSON.parse(readFileSync(json, 'utf8'))).toBeTypeOf('object');
  expect(console.error).toHaveBeenCalledWith(expect.stringContaining('--changed'));
  expect(readFileSync(path).equals(before)).toBe(true);
});
