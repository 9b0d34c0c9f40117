import { expect, test } from 'vitest';
import { openApp } from './app.ts';

const textOf = (locator) => expect.poll(() => locator.innerText());
/** What the browser says beside a field that stops its form. */
const complaintOf = (field) => expect.poll(() => field.evaluate((input) => input.validationMessage));

async function withAshAndBo() {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, call } = app;
  const ids = [];
  for (const name of ['Ash', 'Bo']) {
    const { id } = await call('characters/create', { name, veteran: true, ratings: { dodge: '4D' } });
    await call('characters/finish', { id, opening: { points: 10, money: 300_00 } });
    ids.push(id);
  }
  return {
    ...app,
    ash: ids[0],
    bo: ids[1],
    button: (name) => page.getByRole('button', { name, exact: true }),
    link: (name) => page.getByRole('link', { name, exact: true }),
    dialog: page.getByRole('dialog'),
    alert: page.getByRole('alert'),
    balancesOf: (holderId) => call('ledger/balances', { holderId }),
  };
}

test('the tray rolls what it shows, or says why not', async () => {
  const { page, call, goTo, settle, button, alert, bo } = await withAshAndBo();
  const pool = page.getByRole('region', { name: 'Pool' });
  const [code, real] = [page.getByLabel('Dice code'), page.getByLabel('Real dice')];
  const rolls = async () => (await settle(), (await call('dice/recent', {})).map(({ result }) => result));

  await goTo(`characters/${bo}`);
  await page.getByRole('button', { name: 'Roll Dodge' }).click();
  await pool.getByLabel('Raise pips').click();
  await textOf(pool).toMatch(/Pool\s+4D\+1/);
  await goTo('sessions');
  await call('characters/setCondition', { id: bo, track: 'wounds', level: 'injured' });
  await textOf(pool).toMatch(/Pool\s+3D\+1/);
  await button('Roll').click();
  expect(await rolls()).toMatchObject([{ code: '3D+1' }]);
  await call('characters/setCondition', { id: bo, track: 'wounds', level: 'healthy' });
  await page.getByTitle('Put it back in the tray').click();
  await textOf(pool).toMatch(/Pool\s+4D\+1/);

  await pool.getByLabel('Difficulty', { exact: true }).pressSequentially('.5');
  await button('Roll').click();
  expect(await rolls()).toHaveLength(1);

  await code.pressSequentially('10');
  await textOf(pool).toMatch(/Pool\s+10D/);
  await code.pressSequentially('1D');
  await pool.waitFor({ state: 'detached' });
  await button('Roll').click();
  await textOf(alert).toContain('100 dice');

  await code.fill('3D');
  await real.fill('=99');
  await button('Enter').click();
  await textOf(alert).toContain('at most 18');
  await real.fill('1 1 1 vs 2 2');
  await button('Enter').click();
  await textOf(alert).toContain('Nobody opposes this roll');
  expect(await rolls()).toHaveLength(1);

  await real.fill('1 1 1');
  await code.press('Enter');
  expect(await rolls()).toMatchObject([{ score: 3 }, {}]);
  expect(await real.inputValue()).toBe('');
});

test('whoever goes shopping pays, for the quantity that is shown', async () => {
  const { page, call, goTo, settle, button, link, balancesOf, ash } = await withAshAndBo();
  await call('ledger/adjust', { holderId: 0, currency: 'money', amount: 500_00, reason: 'Salvage' });
  const { id: itemId } = (await call('catalog/list', {})).find(({ name }) => name === 'Cutlass');
  await call('catalog/edit', { itemId, changes: { price: 100_00 } });
  await goTo('equipment');
  await link('Party purse and stash').click();
  await link('Go shopping').click();
  await page.getByLabel('Search the catalog').fill('cutlass');
  await button('Put Cutlass on the list').click();

  const quantity = page.getByLabel('Quantity of Cutlass');
  for (const typed of ['2.5', '']) {
    await quantity.fill(typed);
    await button('Buy it all').click();
    await settle();
    await complaintOf(quantity).not.toBe('');
    expect(await balancesOf(0)).toMatchObject({ money: 500_00 });
  }
  await quantity.fill('2');
  await button('Buy it all').click();
  await expect.poll(() => balancesOf(0)).toMatchObject({ money: 300_00 });
  expect(await balancesOf(ash)).toMatchObject({ money: 300_00 });
});

test('an amount is read as it is typed, or stops its form in the form’s words', async () => {
  const { page, goTo, button, link, dialog, alert, balancesOf, ash } = await withAshAndBo();
  const amount = dialog.getByLabel('Amount');
  await goTo(`characters/${ash}/equipment`);
  await button('Borrow').click();
  await amount.fill('0');
  await complaintOf(amount).toBe('The amount must be more than zero.');
  await button('Cancel').click();

  await button('Give, take or move').click();
  await amount.fill('0');
  await complaintOf(amount).toBe('The amount cannot be zero.');
  await amount.fill('40');
  await dialog.getByText('Points', { exact: true }).click();
  expect(await amount.inputValue()).toBe('40');
  await dialog.getByLabel('Reason').fill('Heroics');
  await button('Add').click();
  await expect.poll(() => balancesOf(ash)).toMatchObject({ points: 50, money: 300_00 });

  await button('Give, take or move').click();
  await dialog.getByText('Points', { exact: true }).click();
  await amount.fill('$40');
  await complaintOf(amount).toContain('is money');
  await amount.fill('2 cp');
  await dialog.getByLabel('Reason').fill(' ');
  await button('Add').click();
  await textOf(alert).toBe('The reason cannot be empty.');
  await dialog.getByLabel('Reason').fill('More heroics');
  await button('Add').click();
  await expect.poll(() => balancesOf(ash)).toMatchObject({ points: 52 });

  await button('Give, take or move').click();
  await amount.fill('1');
  await dialog.getByLabel('Reason').fill(' ');
  await button('Add').click();
  await alert.waitFor();
  await button('Cancel').click();
  await alert.waitFor({ state: 'detached' });

  await page.getByLabel('Dice code').fill('many');
  await page.keyboard.press('Enter');
  await alert.waitFor();
  await link('Sessions').click();
  await alert.waitFor({ state: 'detached' });

  await goTo('wrap-up');
  await page.getByLabel('Ash: Spent on').fill('2 cp, $40');
  await textOf(page.locator('#wrap-up-hints')).toContain('Money');
  await button('Record it all').click();
  await expect.poll(() => balancesOf(ash)).toMatchObject({ points: 50, money: 260_00 });
});

test('a sheet offers what can be done for its own character, and keeps nothing from the last', async () => {
  const { page, call, goTo, button, dialog, ash, bo } = await withAshAndBo();
  await call('characters/addWriteIn', { id: ash, name: 'Juggling', parent: 'dexterity' });
  await goTo(`characters/${ash}`);
  await page.getByTitle('Juggling', { exact: true }).hover();
  await button('Remove Juggling').click();
  await page.getByTitle('Juggling', { exact: true }).waitFor({ state: 'detached' });

  await call('characters/setStatus', { id: bo, status: 'captured' });
  await goTo(`characters/${ash}/equipment`);
  await button('Borrow').click();
  await goTo(`characters/${bo}/equipment`);
  expect(await dialog.count()).toBe(0);
  await button('Add equipment').click();
  await textOf(dialog.getByLabel('For', { exact: true }).locator(':checked')).toContain('Bo');
  await dialog.getByRole('searchbox').fill('Canteen');
  await dialog.getByRole('listbox').selectOption({ index: 0 });
  await dialog.getByText('Free to keep').click();
  await button('Give').click();
  await dialog.waitFor({ state: 'detached' });
  await textOf(page.getByRole('main')).toContain('Canteen');
  expect((await call('equipment/get', { holderId: bo })).stacks).toHaveLength(1);

  await call('characters/setStatus', { id: bo, status: 'dead' });
  await button('More for Bo').click();
  await textOf(page.getByRole('menu')).toContain('Return to play');
  expect(await page.getByRole('menu').innerText()).not.toContain('Give a vehicle');

  await call('characters/create', { name: 'Cy' });
  const { id } = await call('vehicles/create', { modelId: 'jager' });
  await goTo(`vehicles/${id}`);
  const pilots = await page.getByLabel('Pilot', { exact: true }).locator('optgroup option').allTextContents();
  expect(pilots.map((name) => name.trim())).toEqual(['Ash']);
});
