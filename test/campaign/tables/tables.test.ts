import { expect, test } from 'vitest';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';

async function withTable(lines, fields = {}) {
  const campaign = await newCampaign('heavy-gear');
  const { id } = await campaign.call('tables/create', { name: 'Road', ...fields });
  await campaign.call('tables/addRows', { id, lines });
  const rows = async () => (await campaign.call('tables/get', { id })).rows;
  return { ...campaign, id, rows };
}

test('typed lines take their own range or the next total, and are kept in order', async () => {
  const { rows } = await withTable('2 wolves\n11+ Storm\n3-9 Dust\n10: Rovers: four of them', {
    dice: '2d6',
  });
  expect((await rows()).map(({ range, text }) => [range, text])).toEqual([
    ['2', '2 wolves'],
    ['3–9', 'Dust'],
    ['10', 'Rovers: four of them'],
    ['11+', 'Storm'],
  ]);
});

test('numbering evenly gives each row the same chance, even with 66 of them', async () => {
  const { call, id, rows } = await withTable('Row\n'.repeat(66));
  await call('tables/numberEvenly', { id });
  for (const { chance } of await rows()) expect(chance).toBeCloseTo(1 / 66, 12);
});

test('an edit changes only what it names, and a bad one changes nothing', async () => {
  const { call, id, rows, workspace } = await withTable('Dust', {
    summary: 'Each day',
    modifiers: [{ name: 'Night', value: 1 }],
  });
  await call('tables/edit', { id, changes: { name: 'Highway' } });
  expect(await call('tables/get', { id })).toMatchObject({
    name: 'Highway',
    summary: 'Each day',
    modifiers: [{ name: 'Night' }],
  });
  const before = contentsOf(workspace);
  const [{ id: rowId }] = await rows();
  await expect(call('tables/edit', { id, changes: { dice: 'lots' } })).rejects.toThrow('not a dice code');
  await expect(call('tables/editRow', { id, rowId, changes: { range: '5-2' } })).rejects.toThrow('backwards');
  await expect(call('tables/editRow', { id, rowId, changes: { range: 'low' } })).rejects.toThrow(
    'not a range',
  );
  expect(contentsOf(workspace)).toEqual(before);
});

test('a roll joins the log for the GM alone, uses up a once-only row, and is undone whole', async () => {
  const { call, id, rows, workspace } = await withTable('1-6 The courier');
  await call('tables/editRow', { id, rowId: (await rows())[0].id, changes: { once: true } });
  await call('sessions/create', { state: 'open' });
  const before = contentsOf(workspace);
  await call('tables/roll', { id, rolled: 4 });
  expect(contentsOf(workspace).log_lines.at(-1)).toMatchObject({ text: 'Road (4): The courier', shared: 0 });
  expect((await call('tables/roll', { id })).text).toBe('Every row has come up already.');
  await call('tables/resetUsed', { id });
  expect(await rows()).toMatchObject([{ used: false, chance: 1 }]);
  for (let step = 0; step < 3; step++) await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);
});

test('a deleted table is missing from the chains that led to it', async () => {
  const { call } = await newCampaign('atz');
  await call('tables/delete', { id: 'civilian-weapon' });
  expect((await call('tables/roll', { id: 'civilian', rolled: 6 })).text).toBe(
    'Civilian of REP 5 → The table Civilian’s weapon is missing.',
  );
  expect((await call('tables/asks', { id: 'pef-contact' })).modifiers.map(({ name }) => name)).toEqual([
    'Mist',
    'Rain',
    'Rural',
  ]);
});
