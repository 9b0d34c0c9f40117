import { expect, test } from 'vitest';
import { openApp } from './app.ts';

function controls(page) {
  const dialog = page.getByRole('dialog');
  return {
    dialog,
    card: (name) => page.getByRole('region', { name, exact: true }),
    press: (within, name) => within.getByRole('button', { name, exact: true }).click(),
    choose: (name) => page.getByRole('menuitem', { name }).click(),
    shows: (within, text) =>
      expect.poll(async () => (await within.innerText()).replace(/\s+/g, ' ')).toContain(text),
  };
}

test('a GM prices a shopping list in German, buys it, refunds an item and requisitions armour', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'heavy-gear', locale: 'de-DE' });
  const { dialog, card, press, choose, shows } = controls(page);
  const { id } = await call('characters/create', {
    name: 'Jayde',
    templateId: 'brash-duelist',
    veteran: true,
  });
  await call('characters/finish', { id, opening: { money: 200_000 }, withKit: false });

  await goTo('equipment');
  for (const name of ['Katana', 'Flak Vest']) {
    await page.getByLabel('Search the catalog').fill(name);
    await press(page, `Put ${name} on the list`);
  }
  const list = card('Shopping list');
  await shows(list, 'Total, at least $250');
  await press(list, 'no price');
  await dialog.getByLabel('Price of one').fill('1.250,50');
  await page.keyboard.press('Enter');
  await shows(list, 'Total $1.500,50 Budget $2.000 Left $499,50');
  await press(list, 'Buy it all');
  await shows(list, 'Budget $499,50');

  await goTo(`characters/${id}/equipment`);
  await card('Comings and goings')
    .getByRole('listitem')
    .filter({ hasText: 'Katana' })
    .getByRole('button')
    .click();
  await shows(card('Money'), '$1.750');
  await page.getByLabel('Flak Vest is worn').check();
  await press(page, 'Add equipment');
  await dialog.getByLabel('Item').fill('rope');
  await dialog.getByLabel('Quantity').fill('3');
  await shows(dialog, '$30, which leaves $1.720');
  await press(dialog, 'Buy');
  await press(page, 'More for Rope');
  await choose('Hand over');
  await dialog.getByLabel('To').selectOption({ label: 'The party' });
  await press(dialog, 'Hand over');
  await shows(card('Equipment'), 'Rope × 2');

  await press(page, 'Requisition');
  await dialog.getByLabel('Item').fill('turtle');
  await press(dialog, 'Request');
  await goTo('support');
  await press(page, 'Grant');
  await shows(card('Support requests'), 'Turtleshell Armour issued');
  await press(page, 'Recall');
  await press(page, 'Go ahead');
  await shows(card('Support requests'), 'Turtleshell Armour recalled');
  expect((await call('equipment/get', { holderId: id })).stacks).toMatchObject([
    { itemId: 'flak-vest', worn: true },
    { itemId: 'rope', quantity: 2 },
  ]);
});

test('a GM wins a third support, calls artillery in round 3, refuses another and undoes that', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'helicopters' });
  const { dialog, card, press, shows } = controls(page);
  const { id } = await call('characters/create', { name: 'Inés', veteran: true });
  await call('characters/finish', { id });
  await call('missions/create', { name: 'Lantern' });
  await call('support/request', { supportId: 'laser' });

  await goTo('support');
  await press(card('Rolls for more'), 'Real dice');
  await dialog.getByLabel('Successes').fill('2');
  await press(dialog, 'Record');
  await shows(card('Support allowance'), '3 of 3 left');

  await press(page, 'New request');
  await dialog.getByLabel('Who asks').selectOption({ label: 'Inés' });
  await dialog.getByLabel('Support', { exact: true }).selectOption({ label: 'Artillery' });
  await dialog.getByLabel('Grant it at once').check();
  await press(dialog, 'Grant');
  await shows(card('Support allowance'), '2 of 3 left');

  const requests = card('Support requests');
  await press(requests, 'Call it in');
  await dialog.getByLabel('Round').fill('3');
  await press(dialog, 'ABIF');
  await press(dialog, 'Call it in');
  await shows(requests, '3 of 4 left');
  await shows(requests, 'ABIF · round 3 · arrives in round 4');

  await press(requests, 'Refuse');
  await dialog.getByLabel('Reason').fill('Below the horizon');
  await press(dialog, 'Refuse');
  await shows(requests, 'Laser Strike refused Below the horizon');
  await press(page.getByRole('status'), 'Undo');
  await shows(requests, 'Laser Strike pending');
});
