import { expect, test } from 'vitest';
import { openApp } from './app.ts';

test('HELICOPTERS!: support is granted and aimed on the map, and the mission is flown to its end', async () => {
  const { page, call } = await openApp({ gameId: 'helicopters', demo: true, route: 'encounters' });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const board = page.getByRole('group', { name: 'Board', exact: true });
  const [{ id, missionId }] = await call('encounters/list');
  await call('support/request', { supportId: 'laser', missionId, grant: true, override: 'A spare' });
  await page.getByRole('link', { name: 'The control house' }).click();
  await button('Start the fight').click();
  await button('Dice').last().click();
  await page.getByRole('menuitem', { name: 'Roll everything' }).click();

  await page.getByRole('main').getByRole('link', { name: 'Support', exact: true }).click();
  await button('Grant').click();
  await page.getByRole('link', { name: 'Fight', exact: true }).click();

  await button('Show to players').first().click();
  const [players] = await Promise.all([
    page.context().waitForEvent('page'),
    button('Open the window').click(),
  ]);
  const theirs = players.getByRole('group', { name: 'Board', exact: true });
  await expect.poll(() => theirs.locator('.token').count()).toBe(3);
  expect(await board.locator('.token.hidden').count()).toBeGreaterThan(5);

  await button('Fly').click();
  await board.getByRole('button', { name: /^G11/ }).click();
  await button('Call Laser Strike: Along a line').click();
  const oneEnd = () => page.getByLabel('One end').locator(':checked').textContent();
  await board.getByRole('button', { name: /^B2/ }).click();
  await expect.poll(oneEnd).toBe('B2');
  await page.getByText('Click on the board: the other end').waitFor();
  await button('Call Kinetic Bombardment').click();
  // The click lands on a token that could be attacked, and must still aim the support.
  await board.getByRole('button', { name: /^H4/ }).click({ force: true });
  await players.getByText('around H4, lands in 5 rounds').waitFor();
  await players.close();

  await button('Play on').click();
  await page.getByRole('menuitem', { name: 'To the end of the fight' }).click();
  await button('Finish and update the sheets').click();
  await page.getByRole('link', { name: 'End the mission…' }).waitFor();
  expect((await call('encounters/summary', { id })).result).toMatch(/The fight ends/);
  const kinetic = (await call('support/list', { missionId })).find(
    ({ supportId }) => supportId === 'kinetic',
  );
  expect(kinetic.calls[0].text).toContain('around H4');
});
