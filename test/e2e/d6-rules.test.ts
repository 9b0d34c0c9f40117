import { expect, test } from 'vitest';
import { tableOf } from '#test/support/party.ts';
import { openApp } from './app.ts';

test('a GM charges two characters for a story element, and takes Guts from one of them', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'x-corps' });
  const { ids } = await call('characters/copyReadyMade', { entryIds: ['soldier', 'sniper'] });
  const { balances } = tableOf(call);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await goTo(`characters/${ids[0]}/ledger`);
  await press('Story element');
  await page.getByLabel('What happened').fill('A bat under the bar');
  await press('Raise Sniper’s share');
  await press('Raise Sniper’s share');
  await press('Charge');
  await page.getByRole('cell', { name: 'Story element, shared: A bat under the bar', exact: true }).waitFor();
  expect(await balances(ids)).toEqual([4, 3]);

  await goTo('ledger');
  await press('Humiliation');
  await page.getByRole('radio', { name: 'Sniper' }).check();
  await press('Charge');
  await expect.poll(() => balances(ids, 'guts')).toEqual([1, 0]);
});

test('X-Corps says on screen that its prices and its standard kit are unofficial', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'x-corps' });
  const { ids } = await call('characters/copyReadyMade', { entryIds: ['soldier'] });
  await call('missions/create', { name: 'Another night', team: ids });
  const shown = () => page.locator('main').innerText();

  await goTo(`characters/${ids[0]}`);
  await expect.poll(shown).toContain('Unofficial: The game prints no prices for advances');
  await goTo('support/kit');
  await expect.poll(shown).toContain('Unofficial: The text issues this kit for Operation Red Sky alone');
});

test('a GM chooses a Duelist’s Gear in the builder, and finds it in the garage', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'heavy-gear' });
  const { id } = await call('characters/create', { name: 'Jayde', templateId: 'brash-duelist' });
  await call('characters/spendAsSuggested', { id });

  await goTo(`characters/${id}`);
  await page.getByRole('combobox', { name: 'Gear', exact: true }).selectOption({ label: 'Cheetah' });
  await expect.poll(async () => (await call('characters/builder', { id })).vehicle.modelId).toBe('cheetah');
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.getByRole('link', { name: 'Cheetah' }).click();
  await page.getByText('Vibrorapier').first().waitFor();
});
