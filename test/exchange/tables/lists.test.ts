import { expect, test } from 'vitest';
import { readTables } from '#test/support/tables.ts';

test.each([
  ['the dice are under the title', 'Dawn\nRoll 1d2\n1 Mist\n2 Geese', 'Dawn 1d2: 1 Mist; 2 Geese'],
  ['front matter has the title', '---\ntitle: Dawn\n---\nd2\n1 Mist\n2 Geese', 'Dawn 1d2: 1 Mist; 2 Geese'],
  ['its first row is open below', 'Dawn (2d6)\n6- Mist\n7+ Geese', 'Dawn 2d6: ≤6 Mist; 7+ Geese'],
  ['a dash sets off each roll', 'Dawn (d2)\n1- Mist\n2- Geese', 'Dawn 1d2: 1 Mist; 2 Geese'],
  [
    'it has counts and no rolls',
    'd3 Dawn\n- 2 geese\n- 5 crows\n- A hare',
    'Dawn 1d3: 1 2 geese; 2 5 crows; 3 A hare',
  ],
  [
    'a row has two paragraphs',
    'd3 Dawn\n1. Mist\n\n2. Geese, with\n3 chicks.\n\nThey hiss.\n\n3. Frost',
    'Dawn 1d3: 1 Mist; 2 Geese, with 3 chicks. They hiss.; 3 Frost',
  ],
  [
    'a wrapped line starts with the next roll',
    'd4 Attic\n1 A doll\n2 A trunk that hides\n3 moth-eaten coats\n3 A kite\n4 A jar of\n12 glass eyes',
    'Attic 1d4: 1 A doll; 2 A trunk that hides 3 moth-eaten coats; 3 A kite; 4 A jar of 12 glass eyes',
  ],
  [
    'the last row wraps on the next number',
    'd2 Attic\n1 A doll\n2 A jar of\n3 glass eyes',
    'Attic 1d2: 1 A doll; 2 A jar of 3 glass eyes',
  ],
  [
    'a wrapped line starts with the first roll',
    'd3 Attic\n1 A doll and\n1 shoe\n2 A kite\n3 A drum',
    'Attic 1d3: 1 A doll and 1 shoe; 2 A kite; 3 A drum',
  ],
  [
    'a wrapped line starts with a range',
    'd3 Attic\n1 A nest of\n2-5 eggs\n2 A kite\n3 A drum',
    'Attic 1d3: 1 A nest of 2-5 eggs; 2 A kite; 3 A drum',
  ],
  [
    'a wrapped line starts with dice',
    'd3 Attic\n1 A nest of\n2d6 Giant rats\n2 A kite\n3 A drum',
    'Attic 1d3: 1 A nest of 2d6 Giant rats; 2 A kite; 3 A drum',
  ],
  [
    'only rows have a stop',
    'd3 Post\n1. A card sent from\n2 Mill Lane\n2. A bill\n3. A seed',
    'Post 1d3: 1 A card sent from 2 Mill Lane; 2 A bill; 3 A seed',
  ],
  [
    'results start with numbers',
    'd3 Pack\n1 2 wolves\n2 3 wolves\n3 1d6 wolves',
    'Pack 1d3: 1 2 wolves; 2 3 wolves; 3 1d6 wolves',
  ],
  [
    'a row has a list inside it',
    '## Gifts (d2)\n\n1. A pet:\n   1. cat\n   2. owl\n2. A hat',
    'Gifts 1d2: 1 A pet: 1. cat 2. owl; 2 A hat',
  ],
  [
    'each roll is above its text',
    'd6 Dawn\n1-2\nMist lifts.\n3-5\n3 geese pass\noverhead.\n6\nA horn.',
    'Dawn 1d6: 1–2 Mist lifts.; 3–5 3 geese pass overhead.; 6 A horn.',
  ],
  [
    'a page was copied a cell to a line',
    'd4\n\nDawn\n\n1\n\nMist\n\n2–3\n\nGeese\n\n4\n\nA horn',
    'Dawn 1d4: 1 Mist; 2–3 Geese; 4 A horn',
  ],
  [
    'all the rolls come before the results',
    'd6 Dawn\n1-2\n3-5\n6\nMist\nGeese\nA horn',
    'Dawn 1d6: 1–2 Mist; 3–5 Geese; 6 A horn',
  ],
  [
    'rolls end the lines',
    'Dawn (d6)\nMist ...... 1-2\nGeese ..... 3-5\nA horn .... 6',
    'Dawn 1d6: 1–2 Mist; 3–5 Geese; 6 A horn',
  ],
  [
    'a page number and a second header break it',
    'd4 Dawn\n1 Mist\n2 Geese\n57\n\nd4 Dawn\n3 Frost\n4 A horn',
    'Dawn 1d4: 1 Mist; 2 Geese; 3 Frost; 4 A horn',
  ],
  [
    'the title is above a plain header',
    'Dawn\nd6 Result\n1-5 Mist\n6+ Geese',
    'Dawn 1d6: 1–5 Mist; 6+ Geese',
  ],
  [
    'the header is under the title',
    'Dawn (2d6)\nRoll\tResult\n2–6\tMist\n7–12\tGeese',
    'Dawn 2d6: 2–6 Mist; 7–12 Geese',
  ],
  [
    'a sentence names the dice',
    '# Dawn\nEach morning, roll 1d8 on this table.\n\n1-5: Mist\n6-8: Geese',
    'Dawn 1d8: 1–5 Mist; 6–8 Geese',
  ],
  [
    'rolls are bold, in bullets',
    'Dawn, d100\n====\n\n- **01–60** — Mist\n- **61–99** — Geese\n- **00** — A horn',
    'Dawn 1d100: 1–60 Mist; 61–99 Geese; 100 A horn',
  ],
  ['rolls are in brackets', 'Dawn d6\n(1-4) Mist\n(5-6) Geese', 'Dawn 1d6: 1–4 Mist; 5–6 Geese'],
  [
    'd66 skips from 16 to 21',
    'D66 Dawn\n11-16 Mist over\n17 fields\n21-56 Geese\n61–66 A horn',
    'Dawn d66: 11–16 Mist over 17 fields; 21–56 Geese; 61–66 A horn',
  ],
  [
    'rolls are negative',
    '4dF Dawn\n-4--2 Storm\n−1 to +1 Mist\n+2 or more Sun',
    'Dawn 4dF: −4 to −2 Storm; −1 to 1 Mist; 2+ Sun',
  ],
  ['two dice are added', 'Dawn (d4+d6)\n2-5 Mist\n6-10 Geese', 'Dawn 1d4+1d6: 2–5 Mist; 6–10 Geese'],
  [
    'cells are divided by tabs',
    'd6\tSky\tRoad\n1-3\tClear\tDry\n4-6\tRain\tMud',
    'a 1d6: 1–3 Sky: Clear · Road: Dry; 4–6 Sky: Rain · Road: Mud',
  ],
  [
    'cells are lined up with spaces',
    'd6    Sky     Road\n1-3   Clear   Dry\n4-6   Rain    Mud',
    'a 1d6: 1–3 Sky: Clear · Road: Dry; 4–6 Sky: Rain · Road: Mud',
  ],
  [
    'cells are divided by commas',
    'd6,Sky\n1-3,Clear\n4-6,"Rain, hard"',
    'Sky 1d6: 1–3 Clear; 4–6 Rain, hard',
  ],
])('a list is read when %s', async (_, text, table) => {
  expect(await readTables('a.txt', text)).toMatchObject({
    tables: [table],
    remarks: [],
    again: ['unchanged'],
  });
});

test.each([
  [
    'titles',
    'd2 Hats\n1 Cap\n2 Fez\nd2 Coats\n1 Wool\n2 Fur',
    ['Hats 1d2: 1 Cap; 2 Fez', 'Coats 1d2: 1 Wool; 2 Fur'],
  ],
  [
    'titles with the dice first',
    '1d2 Hats\n1 Cap\n2 Fez\n2d2 Coats\n2-3 Wool\n4 Fur',
    ['Hats 1d2: 1 Cap; 2 Fez', 'Coats 2d2: 2–3 Wool; 4 Fur'],
  ],
  [
    'titles with no dice',
    'Hats\n1-3 Cap\n4 Fez\nCoats\n1 Wool\n2-4 Fur',
    ['Hats 1d4: 1–3 Cap; 4 Fez', 'Coats 1d4: 1 Wool; 2–4 Fur'],
  ],
  [
    'titles over rolls that stand alone',
    'd4 Hats\n1-3\nCap\n4\nFez\nd2 Coats\n1\nWool\n2\nFur',
    ['Hats 1d4: 1–3 Cap; 4 Fez', 'Coats 1d2: 1 Wool; 2 Fur'],
  ],
  [
    'titles over plain lines',
    'd2 Hats\nCap\nFez\nd2 Coats\nWool\nFur',
    ['Hats 1d2: 1 Cap; 2 Fez', 'Coats 1d2: 1 Wool; 2 Fur'],
  ],
  [
    'headings',
    '# d2 Hats\n1. Cap\n1. Fez\n# Coats\n1. Wool\n2. Fur\n3. Silk\n4. Tweed',
    ['Hats 1d2: 1 Cap; 2 Fez', 'Coats 1d4: 1 Wool; 2 Fur; 3 Silk; 4 Tweed'],
  ],
])('lists are kept apart by %s', async (_, text, tables) => {
  expect((await readTables('a.txt', text)).tables).toEqual(tables);
});

test.each([
  ['d4 Hats\n1 Cap 3 Hood\n2 Fez 4 Wig', 'Hats 1d4: 1 Cap; 2 Fez; 3 Hood; 4 Wig', /more than one row/],
  [
    'd4 Hats\n1. Cap with 2 pins 2. Fez 3-4. Wig',
    'Hats 1d4: 1 Cap with 2 pins; 2 Fez; 3–4 Wig',
    /more than one row/,
  ],
  [
    'd3 hats\n1 a cap hiding\n2 pins\n2 a fez\n3 a wig',
    'hats 1d3: 1 a cap hiding 2 pins; 2 a fez; 3 a wig',
    /Line 3 .* the rest of row 1/,
  ],
  [
    'd2 Hats\n1 Cap\n2 Fez\nHats cost little.',
    'Hats 1d2: 1 Cap; 2 Fez Hats cost little.',
    /takes in the text below/,
  ],
  ['d4 Hats\n1 Cap\n2 Fez\n4 Wig', 'Hats 1d4: 1 Cap; 2 Fez; 4 Wig', /No row covers 3/],
  ['d4 Hats\n1-2 Cap\n2-3 Fez\n4 Wig', 'Hats 1d4: 1–2 Cap; 2–3 Fez; 4 Wig', /overlap on 2/],
  ['d2 Hats\n1 Cap\n2 Fez\n3 Wig', 'Hats 1d2: 1 Cap; 2 Fez; 3 Wig', /Row 3: outside what 1d2 gives/],
  ['Hats (2d6 + Luck)\n2-7 Cap\n8+ Fez', 'Hats 2d6: 2–7 Cap; 8+ Fez', /“\+ Luck” is not part of its dice/],
  ['# Hats (2d4kh)\n1-3 Cap\n4 Fez', 'Hats 1d4: 1–3 Cap; 4 Fez', /cannot roll 2d4kh, so it is rolled on 1d4/],
])('what is in doubt in %j is pointed out', async (text, table, remark) => {
  expect(await readTables('a.txt', text)).toMatchObject({
    tables: [table],
    remarks: [expect.stringMatching(remark)],
  });
});

test('rolls that cannot be paired with their results are refused', async () => {
  await expect(readTables('a.txt', 'd3 Hats\n1\n2\n3\nCap\nFez')).rejects.toThrow(
    'line 2: 3 rolls are followed by 2 lines',
  );
});

test.each([
  ['steps.txt', 'Before play\n1. Print the sheets\n2. Find the dice\n3. Order food'],
  ['ranks.md', '| Level | Title |\n|---|---|\n| 1-4 | Novice |\n| 5-8 | Adept |'],
  ['ogre.md', '## Ogre (Scale 2D)\n- Slow\n- Hungry'],
  ['spell.md', '## Flame (3d6)\n- Burns\n- Spreads'],
  ['rest.md', 'When you rest, roll 1d6.\n\n1. Eat\n2. Sleep\n3. Wake'],
  ['hard.md', '| Task | Number |\n|---|---|\n| Easy | 1-5 |\n| Hard | 6-15 |'],
  ['years.txt', '1914-1918 The war\n1919-1920 The fever'],
])('%s is a note, not a random table', async (path, text) => {
  expect((await readTables(path, text)).tables).toEqual([]);
});
