import { expect, test } from 'vitest';
import { openApp } from './app.ts';

const textOf = (locator) => expect.poll(() => locator.innerText());

test('a rating is loaded, boosted, rolled with real dice, helped, opposed and undone', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'x-corps' });
  const { id } = await call('characters/create', {
    name: 'Sarah',
    veteran: true,
    ratings: { stealth: '3D' },
  });
  await call('characters/finish', { id, opening: { points: 5, guts: 1 } });
  await goTo(`characters/${id}`);
  const pool = page.getByRole('region', { name: 'Pool' });
  const latest = page.getByRole('region', { name: 'Rolls' }).getByRole('listitem').first();
  const choose = async (item) => {
    await pool.getByLabel('More ways to roll').click();
    await page.getByRole('menuitem', { name: item }).click();
  };

  await page.getByRole('button', { name: /^Buy Stealth.*\d+% → \d+% for 3 CP/ }).waitFor();
  await page.getByRole('button', { name: 'Roll Stealth' }).click();
  await pool.getByLabel('Difficulty', { exact: true }).fill('14');
  await pool.getByLabel('Raise Character Points').click();
  await textOf(pool).toMatch(/Pool\s+4D/);
  await pool.getByLabel('Real dice').fill('5 4 4 1');
  await page.keyboard.press('Enter');
  await textOf(latest).toContain('fails 14');
  await textOf(pool).toContain('Character Points (4)');
  await latest.getByRole('button', { name: 'Take a complication instead' }).click();
  await textOf(latest).toContain('makes 14');

  await choose('Add a helper…');
  await page.getByLabel('Helper’s code').fill('2D');
  await page.getByLabel('Real dice, if they').fill('6 5');
  await page.getByRole('button', { name: 'Roll to help' }).click();
  await textOf(pool).toMatch(/Pool\s+5D/);

  await choose('Oppose it…');
  await page.getByLabel('Opponent’s code').fill('5D');
  await page.getByRole('button', { name: 'Oppose', exact: true }).click();
  await textOf(pool).toContain('to tie');
  await pool.getByLabel('Real dice').fill('=17 vs =17');
  await page.keyboard.press('Enter');
  await textOf(latest).toContain('loses the tie');
  await latest.getByRole('button', { name: 'Guts: reroll' }).click();
  await page.getByLabel('The new dice').fill('=18');
  await page.keyboard.press('Enter');
  await textOf(latest).toContain('beats 17');
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await textOf(pool).toContain('Guts (1)');

  await page.getByLabel('Hide the dice').click();
  await page.keyboard.press('Alt+D');
  await page.getByLabel('Dice code').fill('d1+6');
  await page.keyboard.press('Enter');
  await textOf(latest).toMatch(/^d1\+6.*7$/s);
});

test('a table is typed in, checked, chained and rolled', async () => {
  const { page, call } = await openApp({ gameId: 'heavy-gear', route: 'tables' });
  await call('tables/create', { name: 'Loot', rows: [{ low: 1, high: 6, text: 'A canteen' }] });
  const main = page.getByRole('main');

  await page.getByRole('button', { name: 'New table' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Road');
  await page.keyboard.press('Enter');
  await page.getByLabel('New rows').fill('1-3 Dust\n5+ Wrecks');
  await page.keyboard.press('Enter');
  await textOf(main).toContain('No row covers 4.');
  await page.getByLabel('Range').first().fill('1 to 4');
  await page.keyboard.press('Tab');
  await textOf(main).toContain('66.7%');

  await page.getByLabel('Result on 5+').fill('{n = 1d1+1} wrecks');
  await page.getByLabel('More for row 5+').click();
  await page.getByRole('menuitem', { name: 'Then roll on another table…' }).click();
  await page.getByRole('dialog').getByLabel('Table').selectOption('Loot');
  await page.getByLabel('Times').fill('n');
  await page.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('button', { name: 'Add a modifier' }).click();
  await page.getByLabel('Name, such as Mist').fill('Night');
  await page.keyboard.press('Enter');
  await page.getByLabel('Night +1').check();
  await textOf(main).toContain('50.0%');
  await main.getByLabel('Real dice').fill('4');
  await page.keyboard.press('Enter');
  await textOf(page.getByRole('list', { name: 'Results' })).toMatch(/2 wrecks.*A canteen.*A canteen/s);
});

test('Fate dice are typed as their signs', async () => {
  const { page } = await openApp({ gameId: 'x-corps' });
  await page.getByLabel('Dice code').fill('4dF');
  await page.getByRole('region', { name: 'Pool' }).getByLabel('Real dice').fill('- 0 + +');
  await page.keyboard.press('Enter');
  const latest = page.getByRole('region', { name: 'Rolls' }).getByRole('listitem').first();
  await expect
    .poll(() =>
      latest
        .getByTitle('Fate die')
        .allInnerTexts()
        .then((faces) => faces.map((face) => face.split(/\s/)[0])),
    )
    .toEqual(['−1', '0', '+1', '+1']);
});
