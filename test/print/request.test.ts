import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { paperFor } from '#shared/print.ts';
import { scratchFolder } from '#test/support/campaign.ts';
import { muster } from '#test/support/command-line.ts';
import { everythingIn, openPdf, pdfText } from '#test/support/pdf.ts';
import { demoToPrint, veteranToPrint } from './demo.ts';

test.each([
  ['en-US', 'letter'],
  ['fr-CA', 'letter'],
  ['en-GB', 'a4'],
  ['ja', 'a4'],
])('the paper for %s is %s', (locale, paper) => expect(paperFor(locale)).toBe(paper));

test('a choice of pages leaves the others out of the file altogether', async () => {
  const { print, party } = await demoToPrint('heavy-gear');
  const bytes = await print('sheets', { pages: '3-, 1' });
  expect(await pdfText(bytes)).toEqual(
    [party[0], ...party.slice(2)].map(({ name }) => expect.stringContaining(name)),
  );
  expect(await everythingIn(bytes)).not.toContain(party[1].name);
  expect((await (await openPdf(bytes)).getOutline()).map(({ title }) => title)).not.toContain(party[1].name);
});

test('a request that makes no sense is refused in plain words', async () => {
  const { print } = await veteranToPrint();
  const refusals = [
    ['posters', {}, /Muster prints sheets, .* but not "posters"/],
    ['constructor', {}, /but not "constructor"/],
    ['handouts', {}, /no handouts yet/],
    ['sheets', { names: ['Nobody'] }, /nothing called "Nobody"/],
    ['sheets', { ids: [999] }, /nothing with the id 999/],
    ['sheets', { ids: [] }, /Tick something/],
    ['sheets', { pages: '2' }, /only 1 page/],
    ['sheets', { pages: 'first' }, /not a choice of pages/],
    ['sheets', { options: { colour: true } }, /"colour" is not an option/],
    ['sheets', { options: { story: 'maybe' } }, /can be true or false/],
    ['sheets', { locale: 'not a locale' }, /must be a locale/],
  ];
  for (const [kind, request, message] of refusals)
    await expect(print(kind, request)).rejects.toThrow(message);
});

test('muster print writes the named sheet, names what no font has, and never replaces a campaign', async () => {
  const { path } = await veteranToPrint('Jayde ก');
  const out = join(scratchFolder(), 'sheets.pdf');
  const [printed, ontoItself, unknown] = await Promise.all([
    muster('print', path, 'sheets', 'jayde', '--out', out, '--paper', 'letter', '--option', 'story=false'),
    muster('print', path, 'sheets', '--out', path),
    muster('print', path, 'sheets', 'Nobody', '--out', `${out}.2`),
  ]);
  expect(printed).toMatchObject({ status: 0, stderr: expect.stringContaining('ก (U+0E01)') });
  expect((await (await openPdf(readFileSync(out))).getPage(1)).view).toEqual([0, 0, 612, 792]);
  expect(ontoItself).toMatchObject({ status: 1, stderr: expect.stringContaining('is a campaign') });
  expect([unknown.status, existsSync(`${out}.2`)]).toEqual([1, false]);
});
