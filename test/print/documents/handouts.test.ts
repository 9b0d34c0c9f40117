import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { handoutStyle } from '#shared/notebook.ts';
import { requestSchema } from '#main/print/request.ts';
import { everythingIn, expectInk, pdfText } from '#test/support/pdf.ts';
import { prepare } from '#test/support/printing.ts';
import { demoToPrint, veteranToPrint } from '../demo.ts';
import { linesOn, outsideMargins, overlaps } from '../layout/pages.ts';

const STYLES = handoutStyle.options;

test('each style shows its text, and has nothing under its bars', async () => {
  const { call, print } = await veteranToPrint();
  const body = 'Name: Łukasz\nCargo: {{XYZZY}}\n\n## Orders\n\n01:12 Tower: Hold at 天盾. %%XYZZY%%';
  for (const style of STYLES) {
    await call('notes/create', {
      name: 'Title',
      kind: 'handout',
      style,
      body,
      byline: 'Голубев',
      stamp: 'Burn',
    });
  }
  const bytes = await print('handouts');
  const pages = await expectInk(bytes, STYLES.length);
  expect(pages).toHaveLength(STYLES.length);
  for (const page of pages) {
    const text = page.replaceAll(' ', '').toLowerCase();
    for (const words of ['title', 'голубев', 'łukasz', 'orders', '01:12tower', 'holdat天盾', 'burn'])
      expect(text).toContain(words);
  }
  expect(await everythingIn(bytes)).not.toMatch(/XYZZY/i);
});

test('no style loses a word or leaves its margins, whatever is written', async () => {
  const { call, workspace } = await veteranToPrint();
  const { id } = await call('notes/create', { name: 'Title', kind: 'handout', stamp: 'Burn' });
  const shapes = [
    '@',
    '@: @',
    '**@:** @',
    '@:',
    ': @',
    '@: @\n@',
    '- @: @\n- @: @',
    '## @',
    '> @',
    '| @ | @ |\n|-|-|\n| @ | @ |',
    '@ '.repeat(400),
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...STYLES),
      fc.array(fc.constantFrom(...shapes), { maxLength: 6 }),
      async (style, parts) => {
        let words = 0;
        const body = parts.join('\n\n').replaceAll('@', () => `w${words++}x`);
        await call('notes/edit', { id, changes: { style, body } });
        const { pages } = prepare(workspace.file, requestSchema.parse({ kind: 'handouts' }));
        expect([...pages.flatMap(outsideMargins), ...pages.flatMap(overlaps)]).toEqual([]);
        expect(pages.flatMap(linesOn).join(' ').match(/w\d+x/gi) ?? []).toHaveLength(words);
      },
    ),
    { seed: 1, numRuns: 80 },
  );
});

test('a line for one player is on their copy alone', async () => {
  const { call, print, party } = await demoToPrint('heavy-gear');
  const body = 'For all.\n\n> [!for Teo]\n> PLUGH';
  const { id } = await call('notes/create', {
    name: 'Orders',
    aliases: ['orders-file'],
    kind: 'handout',
    body,
  });
  const copies = await pdfText(await print('handouts', { names: ['orders-file'] }));
  expect(copies.map((text) => text.includes('PLUGH'))).toEqual(
    party.map(({ name }) => name.startsWith('Teo')),
  );
  for (const [index, { name }] of party.entries()) expect(copies[index]).toContain(`for ${name}`);
  expect(
    await everythingIn(await print('handouts', { ids: [id], options: { copies: 'one' } })),
  ).not.toContain('PLUGH');

  await call('notes/edit', { id, changes: { recipients: [party[0].id] } });
  const addressed = await print('handouts', { ids: [id] });
  expect(await pdfText(addressed)).toHaveLength(1);
  expect(await everythingIn(addressed)).not.toContain('PLUGH');
});
