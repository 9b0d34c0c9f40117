import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { frozenBytes } from '#test/support/released.ts';
import { newPilot, twoGrunts } from '#test/support/two-grunts.ts';
import { openApp } from './app.ts';

test('what a tick or a date of joining does to shares is shown first, and can be declined', async () => {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, goTo, call, award, balances, ready, play, bo } = await twoGrunts(app);
  await play(1);
  await award(4);
  const cy = await ready('Cy');
  const { id } = await call('sessions/create', { state: 'open' });
  await award(6);
  await ready('Dee');
  const dialog = page.getByRole('dialog', { name: 'Before you go ahead' });

  await goTo(`sessions/${id}`);
  await page.getByRole('listitem').filter({ hasText: 'Dee' }).getByText('not joined yet').waitFor();
  const tick = page.getByRole('region', { name: 'Attendance' }).getByRole('checkbox', { name: 'Bo' });
  await tick.click();
  await dialog.getByText('Mark Bo absent at session 2').waitFor();
  await dialog.getByText('Points 10 CP → 7 CP').waitFor();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  expect([await tick.isChecked(), await balances([bo])]).toEqual([true, [10]]);
  await tick.click();
  await dialog.getByRole('button', { name: 'Go ahead' }).click();
  await expect.poll(() => balances([bo])).toEqual([7]);

  await goTo(`characters/${cy}/story`);
  const joined = page.getByLabel('Joined the party');
  await joined.selectOption('From the start');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect
    .poll(() => joined.evaluate((select) => select.selectedOptions[0].text))
    .toBe('After session 1');
  await joined.selectOption('From the start');
  await dialog.getByRole('button', { name: 'Go ahead' }).click();
  await expect.poll(() => balances([cy])).toEqual([8]);
});

test('an award of nothing, one from a deleted session, a death and a slip of the date are all on screen', async () => {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, goTo, call, award, balances, ready, play, ash } = await twoGrunts(app);
  const first = await play(1);
  const second = await play(2);
  await award(6);
  await call('sessions/delete', { id: second.id });

  await goTo(`sessions/${first.id}/retcon`);
  for (const amount of [0, 4]) {
    await page.getByRole('button', { name: 'Change Everyone: Teamwork' }).click();
    await page.getByLabel('It should have been').fill(String(amount));
    await page.getByLabel('Reason').fill('Misheard');
    await page.getByRole('button', { name: 'Amend', exact: true }).click();
    await expect.poll(() => balances([ash])).toEqual([amount]);
  }

  await call('replacements/apply', { characterId: ash, successorId: await ready('Cy'), status: 'dead' });
  await goTo('timeline');
  await page.getByRole('link', { name: 'Ash dies' }).waitFor();
  await page.getByRole('link', { name: 'Cy replaces Ash' }).waitFor();

  await goTo('wrap-up');
  await page.getByLabel('Date').fill('2162-03-01');
  await page.getByRole('region', { name: 'Preview' }).getByText('still to come').waitFor();
  await page.getByRole('button', { name: 'Record it all' }).click();
  await page.getByRole('dialog').getByText('still to come').waitFor();
  expect(await call('sessions/count')).toBe(1);
});

test('unticking someone from an earlier session of a mission that has paid out needs a reason', async () => {
  const app = await openApp({ gameId: 'helicopters' });
  const { page, goTo, call } = app;
  const ash = await newPilot(call);
  const mission = await call('missions/create', { name: 'Dam' });
  const first = await call('sessions/create', { state: 'played' });
  await call('sessions/create', { state: 'open', attendance: [] });
  await call('missions/end', { id: mission.id, outcome: 'won' });

  await goTo(`sessions/${first.id}`);
  await page.getByRole('region', { name: 'Attendance' }).getByRole('checkbox', { name: 'Ash' }).click();
  const dialog = page.getByRole('dialog', { name: 'Amend session 1' });
  await dialog.getByText('5 CP → 3 CP').waitFor();
  await dialog.getByLabel('Reason').waitFor();
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await call('advances/buy', { characterId: ash, target: { kind: 'rating', id: 'wits' } });
  await call('characters/reopen', { id: ash, override: 'Agreed' });
  await call('characters/setRating', { id: ash, ratingId: 'wits', to: '10' });
  await goTo(`characters/${ash}`);
  expect(await page.locator('main').innerText()).toMatch(/Wits cannot pass 10[^]*Wits 7 → 8/);
});

test('an override is asked for with every rule that it would cover', async () => {
  const app = await openApp({ gameId: 'star-smuggler' });
  const { page, goTo, call } = app;
  const { id } = await call('characters/create', { name: 'Ash', templateId: 'doctor' });
  await call('characters/finish', { id });
  await call('shopping/add', { holderId: id, itemId: 'heavy-tl1' });

  await goTo(`equipment/catalog?for=${id}`);
  await page.getByRole('button', { name: 'Buy it all' }).click();
  const dialog = page.getByRole('dialog', { name: 'The rules say no' });
  expect(await dialog.innerText()).toMatch(/That costs .* may not carry/);
  await dialog.getByLabel('Reason').fill('On credit');
  await dialog.getByRole('button', { name: 'Override' }).click();
  await expect.poll(async () => (await call('overrides/list', { subjectId: id })).length).toBe(2);
});

test('the check shows a share that the first release lost, and puts it right when asked', async () => {
  const app = await openApp({ gameId: 'atz' });
  const { page, goTo, call, folder } = app;
  const path = join(folder, 'old.muster');
  writeFileSync(path, frozenBytes('format-1/miscounted/share-lost.muster'));
  await call('app/open', { path });

  await goTo('backups');
  await page.getByRole('button', { name: 'Check the file' }).click();
  const doubt = page.getByRole('group', { name: 'Bo has 0 CP' });
  await doubt.waitFor();
  await doubt.getByRole('button', { name: 'Put it right' }).click();
  await page.getByRole('dialog').getByText('0 CP → 4 CP').waitFor();
  await page.getByRole('button', { name: 'Go ahead' }).click();
  await doubt.waitFor({ state: 'detached' });
  expect((await call('campaign/check')).doubts).toEqual([]);
});
