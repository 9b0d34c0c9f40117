import { expect, test } from 'vitest';
import { openApp } from './app.ts';

test('a GM strikes out a sale, and refunds what was handed on, having seen what each does', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'open-d6' });
  async function join(name) {
    const { id } = await call('characters/create', { name, veteran: true });
    await call('characters/finish', { id, opening: { money: 10_000 }, withKit: false });
    return id;
  }
  const [ash, bo] = [await join('Ash'), await join('Bo')];
  const { id } = await call('equipment/buy', { holderId: ash, itemId: 'tent', quantity: 2, price: 1000 });
  await call('equipment/handOver', { id, quantity: 1, toId: bo });
  await call('equipment/sell', { id, price: 700 });
  const dialog = page.getByRole('dialog');
  const money = async () => (await call('ledger/balances', { holderId: ash })).money;

  await goTo(`characters/${ash}/equipment`);
  await page.getByRole('button', { name: 'Strike out: Sold Tent' }).click();
  await expect.poll(() => dialog.innerText()).toMatch(/\$87.*\$80/s);
  await dialog.getByRole('button', { name: 'Go ahead' }).click();
  await expect.poll(money).toBe(8000);

  await page.getByRole('button', { name: 'Refund', exact: true }).click();
  await expect.poll(() => dialog.innerText()).toMatch(/Bo.*Tent/s);
  await dialog.getByRole('button', { name: 'Go ahead' }).click();
  await expect.poll(money).toBe(10_000);
  expect((await call('equipment/get', { holderId: bo })).stacks).toEqual([]);
});
