import { expect, test } from 'vitest';
import { finish } from '#shared/work.ts';
import { layOut } from '#main/print/layout/pages.ts';
import { newCampaign } from '#test/support/campaign.ts';

/** The words of each page. */
function pagesOf(blocks) {
  const { pages } = finish(layOut({ title: '', sections: [{ blocks }] }, 'a4'));
  return pages.map(({ marks }) =>
    marks.filter(({ kind }) => kind === 'text').map(({ runs }) => runs.map(({ text }) => text).join('')),
  );
}

const NUMBERS = Array.from({ length: 1000 }, (_, at) => String(at));
const TABLE = { kind: 'table', columns: [{}], header: ['Roll'], rows: NUMBERS.map((number) => [number]) };

test.each([
  ['on the page', [TABLE]],
  ['in a box', [{ kind: 'box', shaded: true, blocks: [TABLE] }]],
])('a table of a thousand rows %s fills each page alike, under one heading', (_, blocks) => {
  const pages = pagesOf(blocks);
  expect(pages.map(([first]) => first)).toEqual(pages.map(() => 'Roll'));
  expect(pages.flatMap((page) => page.slice(1))).toEqual(NUMBERS);
  expect(new Set(pages.slice(0, -1).map(({ length }) => length)).size).toBe(1);
});

test('a word of thousands of letters loses none', () => {
  const text = 'ab😀'.repeat(1000);
  expect(
    pagesOf([{ kind: 'text', text }])
      .flat()
      .join(''),
  ).toBe(text);
});

test.each([
  ['100,000 lines and table cells', `|a|b|\n|-|-|\n${'|1|2|\n'.repeat(50_001)}`],
  ['100,000 lines and table cells', `\`\`\`\n${'a\n'.repeat(100_001)}`],
  ['2,000,000 characters', 'a'.repeat(2_000_001)],
])('a handout of more than %s is refused by name', async (limit, body) => {
  const { call } = await newCampaign('open-d6');
  await call('notes/create', { name: 'Census', kind: 'handout', body });
  await expect(call('print/pdf', { kind: 'handouts' })).rejects.toThrow(
    `“Census” is too long to print: the limit is ${limit}.`,
  );
});
