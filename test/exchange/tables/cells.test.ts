import { expect, test } from 'vitest';
import { importingInto } from '#test/support/importing.ts';
import { piped, readTables, shown } from '#test/support/tables.ts';
import { row, workbookOf } from '#test/support/workbooks.ts';

function workbook(sheets: Record<string, (string | number)[][]>, columns = '') {
  const xml = Object.values(sheets).map(
    (rows) => columns + rows.map((cells, at) => row(at + 1, cells)).join(''),
  );
  return workbookOf(xml, {}, Object.keys(sheets));
}

const square = [1, 2].map((ten) => `${ten === 1 ? '1-5' : '6'}|a${ten}|b${ten}`);

test.each([
  [
    'several rolls share the results',
    `## Road\n${piped('Day|Dusk|Night|Result', '1-4|1-2|1|Quiet', '5-6|3-5|2-3|A cart', '-|6|4-6|Wolves')}`,
    [
      'Road: Day 1d6: 1–4 Quiet; 5–6 A cart',
      'Road: Dusk 1d6: 1–2 Quiet; 3–5 A cart; 6 Wolves',
      'Road: Night 1d6: 1 Quiet; 2–3 A cart; 4–6 Wolves',
    ],
  ],
  [
    'the results come before several rolls',
    `## Road\n${piped('Seen|Day (d6)|Night (d8)', 'Cart|1-6|1-2', 'Wolves||3-8')}`,
    ['Road: Day 1d6: 1–6 Cart', 'Road: Night 1d8: 1–2 Cart; 3–8 Wolves'],
  ],
  [
    'one of several rolls skips the first row',
    `## Road (d6)\n${piped('Day|Night|Seen', '—|1-3|Owl', '1-6|4-6|Cart')}`,
    ['Road: Day 1d6: 1–6 Cart', 'Road: Night 1d6: 1–3 Owl; 4–6 Cart'],
  ],
  [
    'a dash stands for nothing',
    `## Bags\n${piped('dice: 1d4|Nails|Pins', '1-3|`dice: 2d6`|–', '4|-|`dice: 1d4`')}`,
    ['Bags 1d4: 1–3 Nails: {2d6}; 4 Pins: {1d4}'],
  ],
  [
    'a column counts what is met',
    `## Road\n${piped('d4|Seen|Number|Mood', '1-3|Wolves|1-4|Shy', '4|Rats|2-8|Bold')}`,
    ['Road 1d4: 1–3 Seen: Wolves · Number: 1-4 · Mood: Shy; 4 Seen: Rats · Number: 2-8 · Mood: Bold'],
  ],
  [
    'a column is only notes',
    piped('d2|Sky|Notes', '1|Clear|', '2|Fog|Slow'),
    ['Sky 1d2: 1 Clear; 2 Fog · Notes: Slow'],
  ],
  [
    'it is rolled on Fate dice',
    piped('4dF|Mood', '-4 to -2|Grim', '-1 to +1|Wary', '+2 to +4|Warm'),
    ['Mood 4dF: −4 to −2 Grim; −1 to 1 Wary; 2–4 Warm'],
  ],
  [
    'two hyphens join negative totals',
    piped('1d6-3|Mood', '-2--1|Grim', '0|Wary', '1--3|Warm'),
    ['Mood 1d6-3: −2 to −1 Grim; 0 Wary; 1–3 Warm'],
  ],
  [
    'negative totals have dashes, or run outwards',
    piped('1d6−5|Mood', '−4–−3|Grim', '-1 to -2|Wary', '0–+1|Warm'),
    ['Mood 1d6-5: −4 to −3 Grim; −2 to −1 Wary; 0–1 Warm'],
  ],
  [
    'its dice are a D6 code',
    piped('2D+1|Mood', '3~7|Grim', 'over 7|Warm'),
    ['Mood 2d6+1: 3–7 Grim; 8+ Warm'],
  ],
  [
    'its dice have a flag',
    piped('`dice: 1d66%\\|nodice`|Mood', '11-36|Grim', '41-66|Warm').replace('|---', ''),
    ['Mood d66: 11–36 Grim; 41–66 Warm'],
  ],
  [
    'percentiles count from 00',
    piped('d%|Mood', '00-49|Grim', '50-99|Warm'),
    ['Mood 1d100-1: 0–49 Grim; 50–99 Warm'],
  ],
  [
    'a 66-sided die is meant',
    piped('1d66|Mood', '1-30|Grim', '31-66|Warm'),
    ['Mood 1d132/2: 1–30 Grim; 31–66 Warm'],
  ],
  [
    'one die picks the row and one the column',
    `# Omen\n${piped('d66|1-3|4-6', ...square)}`,
    [
      `Omen d66: ${[1, 2, 3, 4, 5].map((ten) => `${ten}1–${ten}3 a1; ${ten}4–${ten}6 b1`).join('; ')}; 61–63 a2; 64–66 b2`,
    ],
  ],
  [
    'each of two dice has a column',
    piped('d6|d6|Omen', '1-5|1-6|Crow', '6|1-3|Owl', '|4-6|Bat'),
    ['Omen d66: 11–56 Crow; 61–63 Owl; 64–66 Bat'],
  ],
  [
    'the rolls run along the top',
    piped('d6|1-3|4-5|6', 'Sky|Clear|Rain|Hail'),
    ['Sky 1d6: 1–3 Clear; 4–5 Rain; 6 Hail'],
  ],
  [
    'it is in a callout',
    `> [!info]\n> |d2|Sky|\n> |-|-|\n> |1|Clear|\n> |2|Rain|`,
    ['Sky 1d2: 1 Clear; 2 Rain'],
  ],
  ['a result is only dice', piped('d2|Coins', '1|2d6', '2|3d6'), ['Coins 1d2: 1 2d6; 2 3d6']],
])('a Markdown table is read when %s', async (_, text, tables) => {
  const read = await readTables('a.md', text);
  expect(read).toMatchObject({ tables, again: ['unchanged'] });
  expect(read.remarks.filter((remark) => !remark.startsWith('It names no dice'))).toEqual([]);
});

test.each([
  [
    'fen-days.csv',
    'd6,Sky,Pace\n1-3,Clear,Full\n4-6,Gale,None',
    ['fen-days 1d6: 1–3 Sky: Clear · Pace: Full; 4–6 Sky: Gale · Pace: None'],
  ],
  ['fen.csv', 'Sky,d6\nClear,1-3\nGale,4-6', ['Sky 1d6: 1–3 Clear; 4–6 Gale']],
  ['fen.csv', 'Result,Min,Max\nClear,1,3\nGale,4,6', ['fen 1d6: 1–3 Clear; 4–6 Gale']],
  ['fen.csv', 'Sky,Chance\nClear,70%\nGale,30%', ['Sky 1d100: 1–70 Clear; 71–100 Gale']],
  ['fen.csv', '1-2,Clear,5,Hail\n3-4,Gale,6,Snow', ['fen 1d6: 1–2 Clear; 3–4 Gale; 5 Hail; 6 Snow']],
  [
    'fen.csv',
    'Sky (d2)\n1,Clear\n2,Gale\n\nMud (d2)\n1,Thin\n2,Deep',
    ['Sky 1d2: 1 Clear; 2 Gale', 'Mud 1d2: 1 Thin; 2 Deep'],
  ],
  [
    'fen.csv',
    'Sky,,,Mud,\nd2,Result,,d2,Result\n1,Clear,,1,Thin\n2,Gale,,2,Deep',
    ['Sky 1d2: 1 Clear; 2 Gale', 'Mud 1d2: 1 Thin; 2 Deep'],
  ],
  ['fen.csv', ',Values\nd2,Sky\n1,Clear\n2,Gale', ['Sky 1d2: 1 Clear; 2 Gale']],
  ['d2 skies.csv', '1,Clear\n2,Gale', ['d2 skies 1d2: 1 Clear; 2 Gale']],
  ['fen.csv', 'd2 Skies\nClear\nGale', ['Skies 1d2: 1 Clear; 2 Gale']],
])('the sheet %s is read from %j', async (path, text, tables) => {
  expect(await readTables(path, text)).toMatchObject({ tables, again: ['unchanged'] });
});

test.each([
  ['a.md', `## Boats\n\n${piped('Name', 'Wren', 'Eel', 'Otter')}`, 'Boats 1d3: 1 Wren; 2 Eel; 3 Otter'],
  [
    'a.md',
    `## Boats\n\n${piped('Hull|Sail', 'Oak|Red', 'Elm|Tan')}`,
    'Boats 1d2: 1 Hull: Oak · Sail: Red; 2 Hull: Elm · Sail: Tan',
  ],
  ['Boats.csv', 'Name\nWren\nEel', 'Boats 1d2: 1 Wren; 2 Eel'],
  ['a.csv', 'No.,Boat\n1,Wren\n2,Eel', 'Boat 1d2: 1 Wren; 2 Eel'],
])('%s with no rolls is a table when the GM says so: %j', async (path, text, table) => {
  expect(await readTables(path, text, { as: 'tables' })).toMatchObject({
    tables: [table],
    remarks: [expect.stringContaining('It names no dice')],
  });
});

test.each([
  'No.,Boat,Berth,Skipper\n1,Wren,4,Ann\n2,Eel,2,Bo\n3,Otter,9,Cy',
  '1,Wren\n2,Eel\n3,Otter\n4,Pike',
  'How to fill this in\n1,Use pencil\n2,Sign it',
  'Age,Called\n1-12,Child\n13-20,Youth',
])('a list that is only numbered is not taken for a table: %j', async (text) => {
  await expect(readTables('a.csv', text)).rejects.toThrow('cannot tell what a.csv holds');
});

test.each([
  ['d4,Sky\n1-2,Clear\n3-6,Gale', /Row 3–6: outside what 1d4 gives/],
  ['d2,Sky\n1,Clear\n2,', /Row 2: no result is given/],
  ['d2,Sky\n1,Clear\n,Fog\n2,Gale', /Line 3 has no roll, so it is read as the rest of the row above/],
  ['d2,Sky\n1,Clear\n2,Gale\nElse,Fog', /Line 4 has no roll, so it is not a row/],
])('what is in doubt in %j is pointed out', async (text, remark) => {
  expect((await readTables('a.csv', text)).remarks).toEqual([expect.stringMatching(remark)]);
});

test.each([undefined, 'tables'])(
  'a workbook’s page of instructions is passed over, imported as %s',
  async (as) => {
    const { bring, own } = await importingInto('atz');
    const book = workbook({
      'Read me': [['Using this book'], [1, 'Roll daily'], [2, 'Keep the order']],
      Skies: [
        ['d4', 'Result'],
        ['1-3', 'Clear'],
        [4, 'Gale'],
      ],
    });
    const { passedOver } = await bring({ 'a.xlsx': book }, { as });
    expect(own('tables').map(shown)).toEqual(['Skies 1d4: 1–3 Clear; 4 Gale']);
    expect(passedOver).toEqual(['Nothing is imported from a.xlsx (Read me).']);
  },
);

test('a column that is headed as the GM’s, or hidden, is a secret in each row', async () => {
  const { bring, own } = await importingInto('atz');
  const rows = [
    ['d2', 'Rumour', 'GM notes', 'Teller'],
    [1, 'Gold', 'False', 'Ann'],
    [2, 'Wolves', '', 'Bo'],
  ];
  const { records } = await bring({
    'a.xlsx': workbook({ Talk: rows }, '<cols><col min="4" max="4" hidden="1"/></cols>'),
  });
  expect(own('tables').map(shown)).toEqual([
    'Rumour 1d2: 1 Gold · %%GM notes: False%% · %%Ann%%; 2 Wolves · %%Bo%%',
  ]);
  expect(records[0].hidden).toHaveLength(3);
});

test('a table on Fate dice has their chances, and takes a negative real roll', async () => {
  const { bring, own, call } = await importingInto('atz');
  await bring({ 'a.md': piped('4dF|Mood', '-4 to -2|Grim', '-1 to +1|Wary', '+2 to +4|Warm') });
  const [{ id }] = own('tables');
  const { rows } = await call('tables/get', { id });
  expect(rows.map(({ chance }) => Math.round(chance * 81))).toEqual([15, 51, 15]);
  expect((await call('tables/roll', { id, rolled: -3 })).text).toBe('Grim');
  await expect(call('tables/edit', { id, changes: { dice: '3D 2' } })).rejects.toThrow('Write 3D+2');
});
