import { expect, it } from 'vitest';
import { openApp } from './app.ts';

const pressing = (page) => (name) => page.getByRole('button', { name, exact: true }).click();
const opening = (page) => (name) =>
  page.getByRole('navigation', { name: 'Tabs' }).getByRole('link', { name }).click();

it('builds an aircraft, crews it and arms it for a mission', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'helicopters' });
  const [press, openTab] = [pressing(page), opening(page)];
  const { ids } = await call('characters/copyReadyMade', { entryIds: ['scout-pilot', 'gunship-pilot'] });
  await call('vehicles/create', { modelId: 'gunship', pilotId: ids[1] });
  await call('missions/create', { name: 'Ridge' });

  await goTo('vehicles/library');
  await press('Build Gunship');
  await page.getByRole('combobox', { name: 'Pilot' }).selectOption({ label: 'Scout Pilot' });
  await page.getByText('2 gunships but no scout').waitFor();
  await press('Scout');
  await page.getByText('2 gunships but no scout').waitFor({ state: 'detached' });
  await press('Fit Brilliant Missiles');
  await page.getByText('Weapon spaces 4 of 4').waitFor();
  await press('No room to fit Cannon');
  await page.getByText('The weapons need 6 spaces, and this aircraft has 4.').waitFor();
  await press('Cancel');
  await press('Type B');
  await page.getByText('Weapon spaces 4 of 10').waitFor();
  await press('Fit Cannon');
  await page.getByText('Weapon spaces 6 of 10').waitFor();

  await openTab('Crew');
  await press('Generate the crew (3)');
  await page.getByRole('region', { name: 'Crew chiefs' }).getByText('2 of 2').waitFor();

  await openTab('Loadouts');
  await press('Save what is fitted');
  await page.getByLabel('Name of the loadout').fill('Tank hunt');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Delete Tank hunt' }).waitFor();
  await press('Loadout for Ridge: Choose');
  await page.getByRole('menuitem', { name: 'Tank hunt' }).click();
  await page
    .getByRole('region', { name: 'For each mission' })
    .getByText('Brilliant Missiles, Cannon')
    .waitFor();

  await page.getByRole('link', { name: 'Pilot', exact: true }).click();
  await expect.poll(() => page.locator('main header').first().innerText()).toContain('flies Scout');
});

it('converts a weapon, fits it to a piloted Gear, then damages and repairs the Gear', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'heavy-gear', route: 'vehicles/converter' });
  const [press, openTab] = [pressing(page), opening(page)];
  const { id: pilotId } = await call('characters/create', {
    name: 'Jayde',
    templateId: 'brash-duelist',
    ratings: { gunnery: '6D' },
  });
  await call('characters/finish', { id: pilotId });

  await press('Gear weapon');
  await page.getByLabel('Damage multiplier').fill('20');
  await page.getByText('20 ÷ 3 = 6, remainder 2').waitFor();
  await page.getByLabel('Name', { exact: true }).fill('Thumper');
  await press('Save to the catalog');
  await page.getByText('Thumper can be fitted').waitFor();

  await goTo(`vehicles/library?pilot=${pilotId}`);
  await press('Add Jäger');
  await page.getByRole('region', { name: 'Weapons' }).waitFor();
  await openTab('Build');
  await page.getByLabel('Search the catalog').fill('thump');
  await press('Fit Thumper');
  await page.getByLabel('Fire Control').fill('3D');
  await page.keyboard.press('Enter');
  await openTab('Sheet');

  // Gunnery 6D, with Fire Control 3D less the weapon's 1D.
  const attack = () =>
    page
      .getByRole('row', { name: /Thumper/ })
      .getByRole('button')
      .first()
      .locator('b')
      .innerText();
  await expect.poll(attack).toBe('8D');
  await press('Light hit');
  await expect.poll(attack).toBe('7D');
  await page.getByLabel('Thumper rounds').fill('2');
  await page.keyboard.press('Tab');
  await press('Rearm');
  await expect.poll(() => page.getByLabel('Thumper rounds').inputValue()).toBe('6');
  await press('Repair all');
  await expect.poll(attack).toBe('8D');
});
