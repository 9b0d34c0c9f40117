import { expect, test } from 'vitest';
import { finish } from '#shared/work.ts';
import { layOut } from '#main/print/layout/pages.ts';
import { linesOn, outsideMargins, overlaps, pagesOf, textOf } from './pages.ts';

const text = (words) => ({ kind: 'text', text: words });
const section = (blocks, rest = {}) => ({ blocks, footer: '', ...rest });

test('spare writing lines never start a page', () => {
  expect(pagesOf([text('one'), { kind: 'lines', count: 200, spare: true }])).toHaveLength(1);
});

test('a section with its own leaf shares it with neither neighbour', () => {
  const sections = [
    section([text('a')]),
    section([text('b')], { ownLeaf: true }),
    section([]),
    section([text('c')]),
    section([text('d')]),
  ];
  expect(finish(layOut({ title: '', sections }, 'a4')).pages.map(linesOn)).toEqual([
    ['a'],
    [],
    ['b'],
    [],
    ['c'],
    ['d'],
  ]);
});

test('contents that take two pages give the page that each chapter is really on', () => {
  const chapters = Array.from({ length: 60 }, (_, index) =>
    section([text(`Chapter ${index}`)], { bookmark: `Chapter ${index}` }),
  );
  const { pages } = finish(
    layOut({ title: '', book: true, sections: [section([{ kind: 'contents' }]), ...chapters] }, 'a4'),
  );
  expect(linesOn(pages[0]).slice(0, 2)).toEqual(['Chapter 0', '3']);
  expect(linesOn(pages[2])).toEqual(['Chapter 0']);
  expect(pages[2].footer.map(textOf)).toEqual(['3 / 62']);
});

test('Japanese breaks between characters, but never before a full stop', () => {
  const lines = linesOn(pagesOf([text('武器を置け。'.repeat(100))])[0]);
  expect(lines.length).toBeGreaterThan(5);
  expect(lines.filter((line) => line.startsWith('。'))).toEqual([]);
});

test('a long footer is shortened to stay clear of the page number', () => {
  const [page] = finish(
    layOut({ title: '', sections: [section([text('a')], { footer: '天盾\n'.repeat(200) })] }, 'a4'),
  ).pages;
  expect(overlaps(page)).toEqual([]);
  expect(page.footer.map(textOf).join('')).toMatch(/…1 \/ 1$/);
});

test('two hundred nested quotations stay on the page', () => {
  let block = text('deep');
  for (let depth = 0; depth < 200; depth++) block = { kind: 'box', bar: true, blocks: [block] };
  const pages = pagesOf([block]);
  expect(pages.flatMap(outsideMargins)).toEqual([]);
  expect(pages.flatMap(linesOn).join('')).toBe('deep');
});

test('characters that no font has are named, each time', () => {
  const document = { title: '', sections: [section([text('Łódź 天盾 한 🚁 ★ ⚔ ∮ ก\u200b')])] };
  expect([finish(layOut(document, 'a4')).missing, finish(layOut(document, 'a4')).missing]).toEqual([
    ['ก'],
    ['ก'],
  ]);
});

test('a stamp takes the last line with it, rather than have a page to itself', () => {
  for (let lines = 55; lines < 70; lines++) {
    const pages = pagesOf([
      { kind: 'text', text: 'Line\n'.repeat(lines).trim() },
      { kind: 'stamp', text: 'Burn' },
    ]);
    expect(linesOn(pages.at(-1)).slice(-2)).toEqual(['Line', 'BURN']);
  }
});
