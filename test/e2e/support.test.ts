import { expect, test } from 'vitest';
import { library, setupOf, startedFight } from '#test/support/encounters.ts';
import { heavyGearParty } from '#test/support/party.ts';
import { openApp } from './app.ts';

test('a session’s Support tab draws on the mission under way, and a request can be moved to another', async () => {
  const { page, call } = await openApp({ gameId: 'helicopters' });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const dam = await call('missions/create', { name: 'Dam' });
  const { id } = await call('sessions/create', { state: 'open' });
  await call('missions/end', { id: dam.id, outcome: 'won' });
  await call('missions/create', { name: 'Camp' });
  await page.evaluate((hash) => (location.hash = hash), `#/sessions/${id}/support`);

  await button('New request').click();
  await page.getByLabel('Support', { exact: true }).selectOption('artillery');
  await button('Request').click();
  await button('Grant').click();
  await page.getByText('1 of 2 left for Camp').waitFor();

  await button('More for Artillery').click();
  await page.getByRole('menuitem', { name: 'Change mission…' }).click();
  await page.getByRole('dialog').getByLabel('Mission', { exact: true }).selectOption({ label: 'Dam' });
  await button('Move it').click();
  await page.getByText('2 of 2 left for Camp').waitFor();
  expect((await call('support/allowance', { missionId: dam.id })).left).toBe(1);
});

test('between sessions, a fight says which one it will count in, and the GM can choose the next', async () => {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, call, play } = await heavyGearParty(app);
  const last = await play(1);
  const next = await call('sessions/create', {});
  const setup = setupOf([{ from: 'party' }], [library('badlands-rover')]);
  const fight = await startedFight(app, setup, { othersPlay: false });
  await fight.edit({ kind: 'figure', who: 0, values: { wound: 1 } });
  await fight.edit({ kind: 'end', winners: [0] });
  await page.evaluate((hash) => (location.hash = hash), `#/encounters/${fight.id}/fight`);

  await page.getByText('Session 1 was played on 7 Jan 2020').waitFor();
  await page.getByLabel('Counts in').selectOption({ label: 'Session 2 (planned)' });
  await page.getByText('This also starts session 2.').waitFor();
  await page.getByRole('button', { name: 'Finish and update the sheets' }).click();
  await page.getByText('It is finished').waitFor();
  expect([(await fight.get()).sessionId, await call('log/list', { sessionId: last.id })]).toEqual([
    next.id,
    [],
  ]);
});

test('taking a requisition back shows what is recalled, and waits for the GM', async () => {
  const app = await openApp({ gameId: 'heavy-gear', route: 'support' });
  const { page, call, gear, ada } = await heavyGearParty(app);
  await call('support/request', { characterId: ada, itemId: 'turtleshell', grant: true });
  await page.getByRole('button', { name: /^More for/ }).click();
  await page.getByRole('menuitem', { name: 'Back to pending' }).click();
  await page.getByRole('dialog').getByText('Turtleshell Armour 1 →').waitFor();
  expect((await gear(ada)).turtleshell).toBe(1);
  await page.getByRole('button', { name: 'Go ahead' }).click();
  await expect.poll(async () => (await gear(ada)).turtleshell).toBeUndefined();
});

test('a check in a session that is only planned harms nobody until the GM agrees', async () => {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, call, get, ada } = await heavyGearParty(app);
  const { id: sessionId } = await call('sessions/create', {});
  await call('scenes/create', { sessionId, title: 'The fall', checks: ['Dodge 99, else 20D damage'] });
  const before = await get(ada);
  await page.evaluate((hash) => (location.hash = hash), `#/sessions/${sessionId}/prepare`);
  await page.getByTitle('Roll for everyone').click();
  await page.getByText('Session 1 has not started.').waitFor();
  expect(await get(ada)).toEqual(before);
  await page.getByRole('button', { name: 'Go ahead' }).click();
  await expect.poll(async () => (await get(ada)).conditions).not.toEqual(before.conditions);
});
