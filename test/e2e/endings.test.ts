import { expect, test } from 'vitest';
import { newPilot } from '#test/support/two-grunts.ts';
import { openApp } from './app.ts';

test('an outcome is corrected after its awards are shown, and the Retcon tab reads plainly', async () => {
  const { page, goTo, call } = await openApp({ gameId: 'helicopters' });
  const ash = await newPilot(call);
  const { id } = await call('missions/create', { name: 'Dam' });
  const night = await call('wrapUp/apply', { rows: [{ characterId: ash, cells: { spent: 'fate' } }] });
  await call('log/add', { text: `[[Ash#${ash}]] flew low.` });
  await call('missions/end', { id, outcome: 'won' });

  await goTo(`missions/${id}`);
  await page.getByRole('button', { name: 'Correct the outcome' }).click();
  await page.getByRole('menuitem', { name: 'Lost' }).click();
  await page.getByRole('dialog').getByText('5 CP → 4 CP').waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'Go ahead' }).click();
  await page.getByText('Dam was lost, not won.').waitFor();

  await goTo(`sessions/${night.id}/retcon`);
  await page.getByRole('region', { name: 'At the mission’s end' }).getByText('Refilled').waitFor();
  const log = page.getByRole('region', { name: 'Log' });
  await log.getByRole('link', { name: 'Ash' }).waitFor();
  expect(await log.innerText()).toContain('Ash flew low.');
});
