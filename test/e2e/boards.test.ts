import { expect, test } from 'vitest';
import { openApp } from './app.ts';

async function opened(gameId, readyId) {
  const app = await openApp({ gameId, demo: true });
  const { page, call, goTo } = app;
  const { id } = await call('encounters/create', { readyId });
  await goTo(`encounters/${id}/build`);
  const board = page.getByRole('group', { name: 'Board', exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const log = () => page.getByRole('list', { name: 'What has happened' }).innerText();
  async function finish() {
    await button('Finish and update the sheets').click();
    await page.getByText('It is finished').waitFor();
  }
  async function playOut() {
    await button('Play on').click();
    await page.getByRole('menuitem', { name: 'To the end of the fight' }).click();
    await finish();
  }
  return {
    ...app,
    id,
    board,
    button,
    log,
    finish,
    playOut,
    on: (name) => board.getByRole('button', { name }),
  };
}

test('the boarding action: a door is changed, figures are moved by mouse and keys, and it is played out', async () => {
  const { page, board, button, on, log, playOut } = await opened('star-smuggler', 'boarding-as-reported');
  await button('Change a door or wall').click();
  await page.getByLabel('Make it').selectOption('A shut door');
  await on('Turret and Boat Hold').click();
  await expect.poll(() => board.locator('line.shut').count()).toBe(2);

  await button('Start the fight').click();
  await page.getByText('What does Duke do this round?').waitFor();
  await on('Pilotage').click();
  await page.getByText('What does Emily do this round?').waitFor();
  // On to the next option, which is Move; down onto the board, at the Airlock; and across it.
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect.poll(log).toMatch(/Emily: Move\. To: Cargo Hold/);
  expect(await log()).toContain('Duke: Move. To: Pilotage');

  await button('Move a figure').click();
  await on(/^Doc,/).click();
  await on('Engineering').click();
  await expect.poll(log).toContain('Who: Doc, To: Engineering');
  await playOut();
});

test('the evacuation: the village is edited, a house is searched from the board, and it is played out', async () => {
  const { call, id, board, button, on, log, playOut } = await opened('atz', 'evacuation-as-printed');
  await button('Remove a building').click();
  await on('House H').click();
  await expect.poll(() => board.locator('.building').count()).toBe(7);
  await button('Add a building').click();
  await on(/^The point/).press('Shift+ArrowUp');
  await on('The point 24 across and 19 down').press('Enter');
  await expect.poll(() => board.locator('.building').count()).toBe(8);
  const { setup } = await call('encounters/get', { id });
  await call('encounters/edit', { id, changes: { setup: { ...setup, values: { pefs: 0 } } } });

  await button('Start the fight').click();
  await on(/^House B/).waitFor();
  const { y, height } = await board.boundingBox();
  expect(y + height, 'the whole board is in view').toBeLessThan(720);
  await on(/^House B/).click();
  await expect.poll(log).toContain('They search floor 1 of House B');
  await playOut();
});

test('the evacuation with miniatures keeps the score and rolls the tables', async () => {
  const { page, board, button, log, finish } = await opened('atz', 'evacuation-companion');
  await button('Start the fight').click();
  const form = page.getByRole('form', { name: 'Choice' });
  async function ask(label, logged, count) {
    await form.getByText(label, { exact: true }).click();
    if (count) await form.getByLabel('How many').fill(count);
    await button('Do it').click();
    await expect.poll(log).toContain(logged);
  }
  await ask('Search a floor', 'Building:');
  await page
    .getByRole('status')
    .getByText(/^Building:/)
    .waitFor();
  await ask('Civilians reach the exit', 'making 20 of 20', '20');
  expect(await board.count()).toBe(0);
  await ask('The last German leaves', 'got the villagers out');
  await finish();
});
