import { expect, test } from 'vitest';
import { importingInto } from '#test/support/importing.ts';
import { shown } from '#test/support/tables.ts';

test.each([
  [
    'a.md',
    '# Weather\n\n|2d6|Result|\n|-|-|\n|3 or less|Hail|\n|4 to 10|Fair|\n|11+|Fog [[1d3]] days|',
    ['Weather 2d6: ≤3 Hail; 4–10 Fair; 11+ Fog {1d3} days'],
  ],
  [
    'a.md',
    '|d100|Loot|\n|-|-|\n|01–50|Rags|\n|51,52|Salt|\n|53-99|Tin|\n|00|Gold|',
    ['Loot 1d100: 1–50 Rags; 51–52 Salt; 53–99 Tin; 100 Gold'],
  ],
  [
    'a.md',
    '|d2|Hat|d2|Coat|\n|-|-|-|-|\n|1|Cap|1|Wool|\n|2|Fez|2|Fur|',
    ['Hat 1d2: 1 Cap; 2 Fez', 'Coat 1d2: 1 Wool; 2 Fur'],
  ],
  [
    'a.md',
    '|d4|Hat|d4|Hat|\n|-|-|-|-|\n|1|Cap|3|Hood|\n|2|Fez|4|Wig|',
    ['Hat 1d4: 1 Cap; 2 Fez; 3 Hood; 4 Wig'],
  ],
  [
    'a.md',
    '|d6,d6|Omen|\n|-|-|\n|1-1|Crow|\n|1;2-6|Owl|\n|21-66|None|',
    ['Omen d66: 11 Crow; 12–16 Owl; 21–66 None'],
  ],
  ['a.md', '|1d6-3|Mood|\n|-|-|\n|−2 to -1|Grim|\n|0-3|Calm|', ['Mood 1d6-3: −2 to −1 Grim; 0–3 Calm']],
  ['a.md', '## Names (d3)\n\n1. Ada\n1. Bo\n1. Cy', ['Names 1d3: 1 Ada; 2 Bo; 3 Cy']],
  [
    'a.txt',
    'd6 Pits\n1-2 A shaft that is\n10 feet deep\n3-6 A ditch\n\nd4 Lids\n1-3 Planks\n4 None',
    ['Pits 1d6: 1–2 A shaft that is 10 feet deep; 3–6 A ditch', 'Lids 1d4: 1–3 Planks; 4 None'],
  ],
  ['a.txt', 'd3 Smells\nTar\nFish\nSmoke', ['Smells 1d3: 1 Tar; 2 Fish; 3 Smoke']],
  ['a.txt', 'd10 Luck\n1-9 Poor\n0 Good', ['Luck 1d10: 1–9 Poor; 10 Good']],
  [
    'Cargo.csv',
    '01-04|Ore, raw ### Heavy\n05|Tea\n06|Silk',
    ['Cargo 1d6: 1–4 Ore, raw: Heavy; 5 Tea; 6 Silk'],
  ],
  ['Cargo.csv', 'Roll,Result\n2-6,"Ore, raw"\n7-12,Tea', ['Cargo 2d6: 2–6 Ore, raw; 7–12 Tea']],
  ['Cargo.csv', 'Result,Weight\nOre,3\nTea,1', ['Cargo 1d4: 1–3 Ore; 4 Tea']],
])('%s %j', async (path, text, expected) => {
  const { bring, own } = await importingInto('atz');
  await bring({ [path]: text });
  expect(own('tables').map(shown)).toEqual(expected);
  expect((await bring({ [path]: text }, { dryRun: true })).records[0].outcome).toBe('unchanged');
});

test('a bare list is a table when the GM says so, and a long introduction is kept in a note', async () => {
  const { bring, own, call } = await importingInto('atz');
  await bring(
    {
      'Boats.txt': 'Punt\nSkiff\nBarge',
      'b.md': `${'Rain. '.repeat(500)}\n\n|d2|Sky|\n|-|-|\n|1|Grey|\n|2|Black|`,
    },
    { as: 'tables' },
  );
  expect(own('tables').map(shown)).toEqual([
    'Boats 1d3: 1 Punt; 2 Skiff; 3 Barge',
    'Sky 1d2: 1 Grey; 2 Black',
  ]);
  expect(await call('notes/count')).toBe(1);
});

test('a range that a spreadsheet made a date of is refused by its line', async () => {
  const { bring, own } = await importingInto('atz');
  await expect(bring({ 'a.csv': 'd6,Find\n02-Jan,Moss\n3-6,Mud' })).rejects.toThrow(
    /a.csv, line 2: "02-Jan" is not a roll/,
  );
  expect(own('tables')).toEqual([]);
});
