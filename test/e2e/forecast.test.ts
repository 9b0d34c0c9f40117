import { expect, test } from 'vitest';
import { openApp } from './app.ts';

test('a GM forecasts an encounter, tries a what-if, reads a fight and balances it', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'heavy-gear', wholeForecasts: true });
  const group = (side, count) => ({ side, who: { from: 'library', personId: 'infantry-trooper', count } });
  const sides = [
    { name: 'Ours', team: 0, players: true },
    { name: 'Theirs', team: 1 },
  ];
  const { id } = await call('encounters/create', { setup: { sides, groups: [group(0, 2), group(1, 4)] } });
  await goTo(`encounters/${id}/forecast`);
  const forecast = page.getByRole('region', { name: 'Forecast', exact: true });
  const chance = async () => Number(/\d+/.exec(await forecast.locator('.figure').innerText()));
  await forecast.getByText('10,000 fights').waitFor();
  expect(await chance()).toBeLessThan(25);

  await forecast.getByLabel('Add a what-if').selectOption('Theirs · Tactic: Cautious');
  await forecast
    .getByRole('listitem')
    .filter({ hasText: /^\s*Theirs · Tactic: Cautious.*%/s })
    .waitFor();

  await forecast.getByRole('button', { name: 'Read a sample fight' }).click();
  await page
    .getByRole('dialog')
    .getByText(/Goal (not )?met after/)
    .waitFor();
  await page.keyboard.press('Escape');

  // Two against two of the same trooper is the even fight.
  await forecast.getByLabel('For a chance of').fill('50');
  await forecast.getByRole('button', { name: 'Balance it' }).click();
  await forecast.getByRole('button', { name: 'Use 2' }).click();
  await expect.poll(chance, { timeout: 20_000 }).toBeGreaterThan(40);
});
