import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finish } from '#shared/work.ts';
import { packagePath } from '#main/files/resources.ts';
import { RunningJob } from '#main/api/jobs/running-job.ts';
import { layOut } from '#main/print/layout/pages.ts';
import { writePdf } from '#main/print/pdf/write.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { expectInk } from '#test/support/pdf.ts';
import { veteranToPrint } from '../demo.ts';
import { linesOn, pagesOf } from '../layout/pages.ts';

const WORDS = [
  'Łódź',
  'Nguyễn',
  'Ƙano',
  'Ωμέγα',
  'Голубев',
  'Ҹәфәр',
  '天盾',
  '戰爭',
  'こんにちは',
  '働く',
  '한국어',
  '★⚔→∮',
  '🚁😀',
];

test('each script has ink in each style, and can be copied out again', async () => {
  const styles = [{}, { bold: true }, { italic: true }, { family: 'display' }, { family: 'mono' }];
  const blocks = styles.flatMap((style) =>
    WORDS.map((text) => ({ kind: 'text', text, style: { ...style, size: 14 } })),
  );
  const document = { title: '', sections: [{ footer: '', blocks: [{ kind: 'columns', count: 3, blocks }] }] };
  const { pages, missing } = finish(layOut(document, 'a4'));
  expect(missing).toEqual([]);
  const { workspace } = await newCampaign('heavy-gear');
  const [text] = await expectInk(await new RunningJob(workspace).run(writePdf(document, pages)));
  expect(text.replaceAll(' ', '')).toContain(WORDS.join('').repeat(styles.length));
});

test('Hebrew words run leftwards within a line', () => {
  const [page] = pagesOf([{ kind: 'text', text: 'say אחת שתיים now' }]);
  expect(linesOn(page)).toEqual(['say שתיים אחת now']);
});

test('a character that no font has is named, until the GM adds a font that has it', async () => {
  const { call, print } = await veteranToPrint('Jayde \uf001');
  const data = readFileSync(
    packagePath('node_modules/pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf'),
    'base64',
  );
  await expect(print('sheets')).rejects.toThrow('(U+F001)');

  await call('fonts/add', { data });

  await expectInk(await print('sheets'));
  await expect(call('fonts/add', { data })).rejects.toThrow('already in this campaign');
  await expect((await veteranToPrint('Jayde \uf001')).print('sheets')).rejects.toThrow('(U+F001)');

  await call('history/undo');
  await expect(print('sheets')).rejects.toThrow('(U+F001)');
  for (const broken of [data.slice(0, 4000), btoa('not a font'), '']) {
    await expect(call('fonts/add', { data: broken })).rejects.toThrow('cannot print with that file');
  }
});
