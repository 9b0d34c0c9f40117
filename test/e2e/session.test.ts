import { expect, test } from 'vitest';
import { dayOf } from '#shared/fields.ts';
import { openApp } from './app.ts';

test('a GM prepares a session, plays it and wraps it up', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'x-corps' });
  const { ids } = await call('characters/copyReadyMade', { entryIds: ['soldier', 'sniper'] });
  await call('notes/create', { kind: 'thread', name: 'Who tipped them off?' });
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const scene = (name) => page.getByRole('region', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const tab = (name) => page.getByRole('main').getByRole('link', { name, exact: true }).click();
  async function choose(menu, item) {
    await menu.click();
    await page.getByRole('menuitem', { name: item, exact: true }).click();
  }
  async function name(title) {
    await scene('Untitled scene').getByLabel('Scene title').fill(title);
    await scene(title).waitFor();
    return scene(title);
  }

  await goTo('sessions');
  await button('Plan a session').click();
  await button('Add a scene').click();
  const drop = await name('The drop');
  await drop.getByRole('textbox', { name: 'Read aloud' }).fill('The door opens on nothing.');
  await choose(button('Add', drop), 'Check');
  await dialog.getByRole('textbox').fill('Juggling 12');
  await dialog.getByText('Nobody has a rating called').waitFor();
  await dialog.getByRole('textbox').fill('Strength or Dodge 14, else 13 damage: landing');
  await page.keyboard.press('Enter');
  await expect.poll(() => drop.getByRole('button', { name: /^Roll for .*%/ }).count()).toBe(2);
  await choose(button('Add', drop), 'Clock');
  await dialog.getByLabel('Name').fill('Dawn');
  await button('Make “Dawn”').click();
  await choose(button('Add', drop), 'Reward');
  await dialog.getByLabel('Amount').fill('3');
  await button('Add the reward').click();
  await button('+ Add a scene').click();
  await name('On foot');
  await choose(button('More for On foot'), 'Add an alternative');
  await name('By river');
  await button('+ Add a scene').click();
  await name('The wreck');

  await button('Start session').click();
  await choose(button('More for Strength or Dodge 14'), 'Enter real dice');
  await dialog.getByLabel('Result').fill('9');
  await button('Apply').click();
  await drop.getByText('failed · Wounded').waitFor();
  await drop.getByRole('button', { name: 'Roll for Sniper' }).click();
  await expect.poll(() => drop.getByText(/^(passed|failed)/).count()).toBe(2);
  await button('Segment 2 of 6').click();
  await page.getByLabel('Played The drop').check();
  await page.getByLabel('Played By river').check();
  await scene('On foot').getByText('dismissed').waitFor();
  await page.getByText('2 of 3 played').waitFor();
  await tab('Log');
  await page.getByText('Soldier: Wounded (landing)').waitFor();
  await page.getByText('Dawn: 2 of 6').waitFor();

  const points = async () => (await call('ledger/balances', { holderId: ids[0] })).points;
  const before = await points();
  await button('End session').click();
  await expect.poll(() => page.getByLabel('Reason').first().inputValue()).toBe('The drop');
  await button('Give awards').click();
  await expect.poll(points).toBe(before + 3);
  await tab('Recap');
  await button('Start from the log').click();
  await expect
    .poll(() => page.getByRole('textbox', { name: 'Recap' }).innerText())
    .toMatch(/The drop[^]*By river/);

  await goTo('sessions');
  await button('Plan a session').click();
  await scene('The wreck').getByText('from session 1').waitFor();
  const aside = page.getByRole('complementary', { name: 'About this session' });
  for (const text of ['Soldier is still hurt: Wounded', /Soldier has .* unspent/, 'Who tipped them off?'])
    await aside.getByText(text).waitFor();

  await goTo('timeline');
  await page.getByLabel('When').fill('The third night');
  await page.getByLabel('What happened').fill('The beacon dies');
  await button('Add event').click();
  await button('More for The beacon dies').waitFor();

  await goTo('adventures');
  await page.getByRole('button', { name: /^Add .*: Operation Red Sky/ }).click();
  await scene('Terminal velocity')
    .getByRole('group', { name: /^Agility 16/ })
    .waitFor();
});

test('a session started early from the overview is dated today', async () => {
  const { page, call } = await openApp({ gameId: 'x-corps' });
  const { id } = await call('sessions/create', { date: '2099-01-01' });
  await page.getByRole('button', { name: 'Start session', exact: true }).click();
  await page.getByRole('button', { name: 'End session' }).waitFor();
  expect(await call('sessions/get', { id })).toMatchObject({ state: 'open', date: dayOf(new Date()) });
});
