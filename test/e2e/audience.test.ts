import { expect, test } from 'vitest';
import { openApp } from './app.ts';

test('a handout that is only for some is for nobody until a name is ticked, and again once it is unticked', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'x-corps', demo: true });
  const { id } = await call('notes/create', { name: 'Pass', kind: 'handout', shared: true });
  const state = async () => [
    (await call('notes/preview', { id })).isKnown,
    (await call('handouts/given', { id })).length,
  ];
  await goTo(`notebook/${id}`);
  await page.getByRole('button', { name: 'Only for some…' }).click();
  await expect.poll(state).toEqual([false, 0]);
  const mara = page.getByRole('group', { name: 'Recipients' }).getByLabel('Mara Ionescu');
  await mara.click();
  await expect.poll(state).toEqual([false, 1]);
  await page.getByRole('group', { name: 'Given to' }).waitFor();
  await mara.click();
  await page.getByText('Nobody gets it').waitFor();
  expect(await state()).toEqual([false, 0]);
  await page.getByRole('button', { name: 'For everyone' }).click();
  await expect.poll(state).toEqual([true, 4]);
});
