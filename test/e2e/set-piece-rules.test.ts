import { expect, test } from 'vitest';
import { pdfText } from '#test/support/pdf.ts';
import { openApp } from './app.ts';

test('HELICOPTERS!: two launchers of a kind are fired in separate attacks', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'helicopters' });
  const { ids } = await call('characters/quickNpc', { count: 1 });
  await call('vehicles/create', {
    modelId: 'gunship',
    pilotId: ids[0],
    fittings: ['brilliant', 'brilliant'],
  });
  const sides = [
    { name: 'Flight', team: 0, players: true },
    { name: 'Rebels', team: 1 },
  ];
  const groups = [
    { side: 0, who: { from: 'character', id: ids[0], mounted: true } },
    { side: 1, who: { from: 'library', modelId: 'building' }, values: { hidden: false } },
  ];
  const { id } = await call('encounters/create', { name: 'Range', setup: { sides, groups } });
  const play = (move) => call('fights/play', { id, move });
  const roll = (total) => play({ kind: 'roll', roll: { total } });
  await call('fights/start', { id, othersPlay: false, waitsFor: 'everyone' });
  await roll(0);
  await play({ kind: 'choose', choice: { action: 'stay', silent: true } });
  await goTo(`encounters/${id}`);

  const launcher = (number) => page.getByRole('combobox', { name: `Brilliant Missiles ${number}` });
  await launcher(2).waitFor();
  await page.getByRole('button', { name: 'Do it', exact: true }).click();
  await launcher(1).waitFor({ state: 'detached' });
  await roll(0);
  await roll(0);
  await launcher(2).waitFor();
  expect(await launcher(1).count()).toBe(0);
});

test('HELICOPTERS!: the prices of advances are unofficial, on screen and on paper', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'helicopters', demo: true });
  const { id } = (await call('characters/list')).find(({ kind }) => kind === 'pc');
  await goTo(`characters/${id}`);
  await page.getByText('Unofficial: The game prices only creation.').waitFor();
  const { bytes } = await call('print/pdf', { kind: 'sheets', ids: [id], locale: 'en-GB' });
  expect((await pdfText(bytes)).join()).toContain('The prices of advances are unofficial.');
});

test('Star Smuggler: Settings says which reading of an equal roll is printed', async () => {
  const { page, call } = await openApp({ gameId: 'star-smuggler', route: 'settings' });
  await page.getByRole('button', { name: 'It hits (unofficial)', pressed: true }).waitFor();
  await page.getByRole('button', { name: 'It misses, as printed' }).click();
  await expect.poll(async () => (await call('campaign/get')).houseRules[0].chosen).toBe('on');
});
