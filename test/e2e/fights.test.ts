import { expect, test } from 'vitest';
import { openApp } from './app.ts';

async function atTheTable(gameId) {
  const app = await openApp({ gameId, demo: true, route: 'encounters' });
  const { page } = app;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const log = () => page.getByRole('list', { name: 'What has happened' }).innerText();
  /** Does something, and waits until the log shows it. */
  async function act(action) {
    const before = await log();
    await action();
    await expect.poll(log).not.toBe(before);
  }
  async function menu(name, item) {
    await button(name).click();
    await page.getByRole('menuitem', { name: item }).click();
  }
  async function undoAndRestart() {
    const before = await log();
    await act(() => button('Play this turn').click());
    await button('Undo').first().click();
    await expect.poll(log).toBe(before);
    await app.restart();
    await expect.poll(log).toBe(before);
  }
  async function playOutAndFinish() {
    await menu('Play on', 'To the end of the fight');
    await button('Finish and update the sheets').click();
    await page.getByText('It is finished').waitFor();
  }
  return { ...app, button, log, act, menu, undoAndRestart, playOutAndFinish };
}

test('Heavy Gear: a fight is built, shown to the players, and played to its end', async () => {
  const { page, call, button, log, act, undoAndRestart, playOutAndFinish } = await atTheTable('heavy-gear');
  await button('New encounter').click();
  await page.getByRole('group', { name: 'The party' }).getByLabel('In own vehicle').uncheck();
  const picker = page.getByRole('group', { name: 'Opposition' }).getByLabel('Add to this side');
  await picker.focus();
  await picker.selectOption({ label: 'Badlands Rover' });
  await page.getByLabel('How many').fill('3');
  await page.keyboard.press('Tab');
  await page.getByText('3 × Badlands Rover').waitFor();
  await button('Start the fight').click();

  await page.getByRole('group', { name: 'Chances' }).getByText('Injured').waitFor();
  await button('Show to players').click();
  const [players] = await Promise.all([
    page.context().waitForEvent('page'),
    button('Open the window').click(),
  ]);
  await players.getByRole('heading', { name: 'Opposition' }).waitFor();
  expect(await players.locator('section', { hasText: 'Opposition' }).innerText()).not.toContain('Resists');
  await act(() => button('Do it').click());
  await players.locator('.acting', { hasText: 'Teo' }).waitFor();
  await players.close();

  while ((await page.getByRole('form', { name: 'Roll' }).count()) === 0)
    await act(() => button('Do it').click());
  await page.getByLabel('Real dice').fill('=99');
  await page.keyboard.press('Enter');
  const refusal = await page.getByRole('alert').innerText();
  const [, most] = /^That roll cannot come to 99: it gives at most (\d+)\./.exec(refusal);
  await page.getByLabel('Real dice').fill(`=${most}`);
  await act(() => page.keyboard.press('Enter'));
  expect(await log()).toContain(`= ${most}`);

  await undoAndRestart();
  await playOutAndFinish();
  const [{ result }] = await call('encounters/list');
  expect(result).toMatch(/won the field/);
});

test('X-Corps: an attack takes three clicks, a roll is changed, and the fight leaves its marks', async () => {
  const { page, call, button, log, act, menu, undoAndRestart, playOutAndFinish } =
    await atTheTable('x-corps');
  // The tracker offers what the side's tactic would do, and the demo's party is cautious.
  const hounds = (await call('encounters/list')).find(({ name }) => name === 'Hounds in the mine');
  const { setup } = await call('encounters/get', { id: hounds.id });
  setup.sides[0].tactic = 'aggressive';
  await call('encounters/edit', { id: hounds.id, changes: { setup } });
  await page.getByRole('link', { name: 'Hounds in the mine' }).click();
  await button('Start the fight').click();
  await button('Raise Character Points').click();
  await page.getByRole('form', { name: 'Roll' }).getByText('5D', { exact: true }).waitFor();
  for (const total of [60, 7, 8, 9]) {
    await page.getByLabel('Real dice').fill(`=${total}`);
    await act(() => page.keyboard.press('Enter'));
  }

  await page.getByRole('group', { name: 'Chances' }).getByText('Wounded').first().waitFor();
  for (const name of ['Do it', 'Roll', 'Roll']) await act(() => button(name).click());
  expect(await log()).toContain('Mara Ionescu: Damage');
  await act(() =>
    page.getByRole('listitem').filter({ hasText: 'Mara Ionescu: Damage' }).getByRole('button').click(),
  );
  await page.getByLabel('Real dice').fill('=99');
  await act(() => page.keyboard.press('Enter'));
  expect(await log()).toMatch(/Hound \d is dead/);

  await button('Orders for Chandra patrol').click();
  await page.getByLabel('Add a combatant').focus();
  await page.getByLabel('Add a combatant').selectOption({ label: 'Criminal' });
  await act(() => button('Add them').click());
  await page.getByRole('button', { name: /^Criminal/ }).click();
  await act(() => page.getByLabel('Status').selectOption('removed'));
  await button('Close').click();
  await menu('Step in', 'Stress test');
  await act(() => page.getByRole('dialog').getByRole('button', { name: 'Do it' }).click());

  await undoAndRestart();
  await playOutAndFinish();
  const { id } = (await call('encounters/list')).find(({ result }) => result);
  const [{ characterId }] = (await call('fights/get', { id })).origins;
  expect(JSON.stringify(await call('ledger/list', { holderId: characterId }))).toContain(
    'Hounds in the mine',
  );
});
