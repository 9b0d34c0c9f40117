import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectInk } from '#test/support/pdf.ts';
import { openApp } from './app.ts';

/** `raise` is clicked in the builder; `advance` is then bought with part of an award of 6 points. */
const evenings = [
  {
    gameId: 'heavy-gear',
    template: 'Brash Duelist',
    raise: { Gunnery: 2, 'Pilot Gear': 2, Dodge: 2, Melee: 1 },
    total: '7D of 7D',
    item: 'Nightvision Goggles',
    advance: { label: 'Dodge 5D → 5D+1', pointsBefore: 6, pointsAfter: 1 },
  },
  {
    gameId: 'helicopters',
    template: 'Pilot',
    raise: { Wits: 4, Physical: 3, Perception: 2 },
    take: 'Hot Shot',
    total: '15 of 15 CP',
    item: 'Rifle',
    advance: { label: 'Wits 5 → 6', pointsBefore: 6, pointsAfter: 5 },
  },
  {
    gameId: 'x-corps',
    template: 'Survivor',
    raise: { Firearms: 3 },
    unspent: true,
    item: 'Handgun',
    advance: { label: 'Firearms 4D → 4D+1', pointsBefore: 11, pointsAfter: 7 },
  },
  { gameId: 'atz', raise: {}, item: 'Pistol' },
  { gameId: 'star-smuggler', template: 'Gunner', raise: { Marksmanship: 1 }, item: 'Military' },
];

test.each(evenings)(
  'an evening’s bookkeeping in $gameId',
  async ({ gameId, template, raise, take, total, unspent, item, advance }) => {
    const app = await openApp();
    const { page, call } = app;
    const name = 'Łukasz Голубев';
    const button = (label, within = page) => within.getByRole('button', { name: label, exact: true });
    const link = (label, nav) =>
      page
        .getByRole('navigation', { name: nav, exact: true })
        .getByRole('link', { name: label, exact: true });
    const dialog = page.getByRole('dialog');
    const balance = (currency) => page.getByRole('group', { name: currency, exact: true });
    const click = async (locator) => {
      await locator.click();
      await app.settle();
    };
    const openSheet = async () => {
      await link('Characters', 'Campaign').click();
      await page.getByRole('main', { name: 'Characters' }).getByRole('link', { name }).click();
    };

    const game = (await call('app/state')).games.find(({ id }) => id === gameId);
    await button('New campaign', page.getByRole('region', { name: game.name })).click();
    await page.getByLabel('Name').fill('First night');
    await page.keyboard.press('Enter');

    await page.getByRole('link', { name: 'New character' }).click();
    await dialog.getByLabel('Name').fill(name);
    if (template) await dialog.getByLabel('Template').selectOption({ label: template });
    await button('Start').click();
    for (const [rating, times] of Object.entries(raise)) {
      for (let done = 0; done < times; done++) await button(`Raise ${rating}`).click();
    }
    if (take) await button(`Take ${take}`).click();
    if (total) await page.getByText(total).waitFor();
    await button('Finish').click();
    if (unspent) await button('Finish anyway').click();

    await link('Ledger', 'Tabs').click();
    await button('Add a row').click();
    await button('Money', dialog).click();
    await dialog.getByLabel('Amount').fill('1,250.50');
    await dialog.getByLabel('Reason').fill('Back pay');
    await click(button('Add', dialog));
    const [{ id }] = await call('characters/list');
    const { money } = await call('ledger/balances', { holderId: id });

    await link('Equipment', 'Tabs').click();
    await click(button('Add equipment'));
    await dialog.getByLabel('Item').fill(item);
    await click(button('Paid for', dialog));
    await dialog.getByLabel('Price of one').fill('200');
    await page.keyboard.press('Enter');
    await dialog.waitFor({ state: 'detached' });
    await page.getByRole('region', { name: 'Equipment', exact: true }).getByText(item).first().waitFor();
    expect(await call('ledger/balances', { holderId: id })).toMatchObject({ money: money - 20_000 });

    await link('Sessions', 'Campaign').click();
    await button('Start session 1').click();
    await link('Log', 'Tabs').click();
    await page.getByLabel('New log line').fill('Ambush at the ford');
    await page.keyboard.press('Enter');
    await expect
      .poll(async () =>
        JSON.stringify(await call('log/list', { sessionId: (await call('sessions/list'))[0].id })),
      )
      .toContain('Ambush at the ford');

    await link('Support', 'Campaign').click();
    await button('New request').click();
    await button('Something else', dialog).click();
    await dialog.getByLabel('What', { exact: true }).fill('A boat at dawn');
    await button('Request', dialog).click();
    await page
      .getByRole('main')
      .getByRole('button', { name: /^Grant/ })
      .click();
    await page.getByRole('main').getByText('granted').first().waitFor();

    await link('Sessions', 'Campaign').click();
    await page
      .getByRole('main', { name: 'Sessions' })
      .getByRole('link', { name: /Session 1/ })
      .click();
    await link('Awards', 'Tabs').click();
    const award = page.getByRole('group', { name: 'Award 1' });
    await award.getByLabel('Amount').fill('6');
    await award.getByLabel('Reason').fill('Held the ford');
    await click(button('Give awards'));
    await click(button('End session'));

    // Games without points advance by dice or not at all, so there the award is what gets undone.
    await openSheet();
    const counted = balance(advance ? 'Points' : 'Money');
    const [before, after] = advance
      ? [advance.pointsBefore, advance.pointsAfter].map((points) => `${points} CP`)
      : [];
    const shown = () => counted.innerText().then((text) => text.trim());
    if (advance) {
      await expect.poll(shown).toBe(before);
      await page.getByRole('button', { name: `Buy ${advance.label}` }).click();
      await expect.poll(shown).toBe(after);
      await page.keyboard.press('Control+z');
      await expect.poll(shown).toBe(before);
      await app.restart();
      await button('Redo the last step').click();
      await expect.poll(shown).toBe(after);
    } else {
      const awarded = await shown();
      await click(button('Undo the last step'));
      await click(button('Undo the last step'));
      expect(await call('ledger/balances', { holderId: id })).toMatchObject({ money: money - 20_000 });
      await app.restart();
      await button('Redo the last step').click();
      await expect.poll(shown).toBe(awarded);
    }

    await page.getByRole('link', { name: 'Print sheet' }).click();
    await page.locator('[aria-label="Page 1"][aria-busy=false]').waitFor();
    const [download] = await Promise.all([page.waitForEvent('download'), button('Save PDF').click()]);
    const pages = await expectInk(readFileSync(await download.path()));
    expect(pages).toHaveLength(1);
    for (const text of ['Łukasz', 'Голубев', item]) expect(pages[0]).toContain(text);
  },
);

test('typing is saved to its own character when the GM moves on without Enter', async () => {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, call } = app;
  const { ids } = await call('characters/quickNpc', { count: 2 });
  await app.goTo(`characters/${ids[0]}/story`);
  await page.getByLabel('Age').pressSequentially('31 or so');
  await app.goTo(`characters/${ids[1]}/story`);
  await expect
    .poll(async () => (await call('characters/get', { id: ids[0] })).bio)
    .toEqual({ age: '31 or so' });
  expect(await page.getByLabel('Age').inputValue()).toBe('');
});
