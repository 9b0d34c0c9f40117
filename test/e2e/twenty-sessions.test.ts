import { expect, test } from 'vitest';
import { heavyGearParty, weekOf } from '#test/support/party.ts';
import { openApp } from './app.ts';

/** What is typed in the wrap-up grid, besides 4 points for everyone. */
const evenings = {
  2: { 'Ada: Spent on': 'gunn' },
  3: { absent: 'Bo' },
  4: { 'Ada: Spent on': 'search' },
  5: { 'Money for everyone': '100', 'Cy: Spent on': 'dodge', 'Bo: Wounds': 'inj', 'Bo: Lost': '2 grenades' },
  8: { 'Cy: Wounds': 'dead' },
  11: { 'Bo: Spent on': 'search' },
  12: { 'Dee: Spent on': 'gunnery 2' },
  15: { 'Ada: Spent on': 'gunnery 3, 2 points' },
};

test('twenty sessions, with an absence, a death, a replacement, a house rule and a retcon', async () => {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, call, goTo, ada, bo, cy, veteran, get, gear } = await heavyGearParty(app);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const field = (name) => page.getByLabel(name, { exact: true });
  const preview = () => page.getByRole('region', { name: 'Preview' }).innerText();
  const ratingsOf = async (id) => {
    const lines = (await get(id)).sheet.groups.flatMap(({ head, lines }) => [head, ...lines]);
    return Object.fromEntries(lines.map((line) => [line.id, line.text]));
  };

  async function wrapUp(first, last) {
    for (let number = first; number <= last; number++) {
      const { absent, ...cells } = evenings[number] ?? {};
      await page.evaluate(() => (location.hash = '#/wrap-up'));
      await field('Points for everyone').fill('4');
      await field('Date').fill(weekOf(number));
      if (absent) await field(`${absent}: here`).press('Space');
      for (const [cell, text] of Object.entries(cells)) await field(cell).fill(text);
      await page.keyboard.press('Control+Enter');
      await page.getByRole('heading', { name: `Session ${number} ·` }).waitFor();
    }
  }

  // The first session is played with the laptop open.
  await goTo('sessions');
  await button('Start session 1').click();
  await field('New log line').fill('Ada wins her duel.');
  await page.keyboard.press('Shift+Enter');
  await field('Date').fill(weekOf(1));
  await button('End session').click();
  await page.getByLabel('Absentees get').selectOption('half');
  await field('Amount').fill('4');
  await button('Bonus for Ada').click();
  await field('Amount').last().fill('1');
  await button('Give awards').click();
  await page.getByRole('region', { name: 'Given so far' }).waitFor();

  await wrapUp(2, 8);
  const eighth = (await call('sessions/list', {}))[0].id;
  const dee = await veteran('Dee', {
    templateId: 'brash-duelist',
    ratings: { gunnery: '4D+2' },
    opening: { money: 500_00 },
  });
  const atStart = Object.fromEntries(
    await Promise.all([ada, bo, cy, dee].map(async (id) => [id, await ratingsOf(id)])),
  );
  await goTo(`characters/${cy}`);
  await button('More for Cy').click();
  await page.getByRole('menuitem', { name: 'Replace…' }).click();
  await page.getByLabel('Successor').selectOption('Dee');
  // Sessions 1 to 7, at 4 points each.
  await button('All that they earned: 28').click();
  await expect.poll(preview).toContain('Points 0 CP → 28 CP');
  await button('Replace').click();
  await page.waitForURL(`**/characters/${dee}`);

  await wrapUp(9, 10);
  await goTo('settings');
  await button('+1 pip').click();
  await wrapUp(11, 18);

  await goTo(`sessions/${eighth}/retcon`);
  await button('Strike out Cy: dead').click();
  await page.getByLabel('Dee hands back').check();
  await expect.poll(preview).toContain('Debt $0 → $25,000');
  expect(await preview()).toContain('Cy counts as absent from 10 sessions');
  await field('Reason').fill('Nobody ever found a body');
  await button('Amend').click();
  await page.getByText('Nobody ever found a body').waitFor();
  await wrapUp(19, 20);

  // Ada: 20 × 4 + 1 = 81, less Gunnery (5 + 5 + 5 + 6), Search (3, her Perception) and 2 spent on rolls = 55.
  // Bo: 19 × 4 + 2 = 78, less Search (2, his Perception's whole dice) = 76.
  // Cy: 8 × 4, half of sessions 9 to 18 (20), and 2 × 4 = 60, less Dodge (4) = 56.
  // Dee: 28 + 12 × 4 = 76, less Gunnery (4 + 5) = 67.
  await goTo('sessions/totals');
  const row = async (name) =>
    (await page.getByRole('row', { name }).getByRole('cell').allInnerTexts()).slice(0, 3);
  await expect.poll(() => row('Ada')).toEqual(['20 of 20', '81 CP', '55 CP']);
  expect(await row('Bo')).toEqual(['19 of 20', '78 CP', '76 CP']);
  expect(await row('Cy')).toEqual(['10 of 20', '60 CP', '56 CP']);
  expect(await row('Dee')).toEqual(['12 of 20', '76 CP', '67 CP']);

  // Session 5 paid $100 each. Cy's money and debt went to Dee, and came back.
  const balances = await Promise.all([ada, bo, cy, dee].map(async (id) => (await get(id)).balances));
  expect(balances).toEqual([
    { points: 55, money: 2100_00 },
    { points: 76, money: 1100_00 },
    { points: 56, money: 2100_00, debt: 25_000_00 },
    { points: 67, money: 500_00, debt: 0 },
  ]);
  // Ada learned Search as printed (3D + 1D), and Bo under the house rule (2D+1 and a pip). Nothing else moved.
  expect(await ratingsOf(ada)).toEqual({ ...atStart[ada], gunnery: '6D+1', search: '4D' });
  expect(await ratingsOf(bo)).toEqual({ ...atStart[bo], search: '2D+2' });
  expect(await ratingsOf(cy)).toEqual({ ...atStart[cy], dodge: '4D+1' });
  expect(await ratingsOf(dee)).toEqual({ ...atStart[dee], gunnery: '5D+1' });
  expect([(await gear(bo))['frag-grenade'], (await gear(cy))['sawed-off-shotgun']]).toEqual([1, 1]);

  // After session 4 Ada had 4 × 4 + 1 − 5 − 3 points.
  await goTo(`characters/${ada}/past?after=4`);
  await expect.poll(() => page.getByRole('group', { name: 'Points then' }).innerText()).toBe('Points 9 CP');
  expect(await page.getByRole('region', { name: 'Mechanical' }).innerText()).toMatch(/Gunnery\s+5D\+1/);
});

test('the wrap-up grid is filled in from the keyboard, undone in one step, and a mission ended', async () => {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, call, goTo, balances, get, ada, bo, cy } = await heavyGearParty(app);
  const mission = await call('missions/create', { name: 'Convoy' });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await goTo('wrap-up');
  await page.getByRole('table', { name: 'Wrap-up' }).waitFor();
  await press('6', 'Enter', '1', 'ArrowRight', 'ArrowRight');
  await page.keyboard.type('gunn');
  await press('ArrowDown', 'Tab');
  await page.keyboard.type('sunburn');
  await page.getByText('Bo, Wounds: Nothing here is called "sunburn".').waitFor();
  await press('Enter', 'Shift+Enter');
  await page.keyboard.type('inj');

  // Looking something up elsewhere loses nothing.
  await goTo('missions');
  await goTo('wrap-up');
  await page.getByLabel('Points for everyone').press('Control+Enter');
  await expect.poll(() => balances([ada, bo, cy])).toEqual([6 + 1 - 5, 6, 6]);
  await page.getByRole('region', { name: 'Given so far' }).waitFor();
  await press('Control+z');
  await expect.poll(() => call('sessions/list', {})).toEqual([]);
  expect(await balances([ada, bo, cy])).toEqual([0, 0, 0]);
  await press('Control+y');
  await expect.poll(async () => (await get(bo)).conditions.wounds).toBe('injured');

  await goTo(`missions/${mission.id}/end`);
  await page.getByLabel('Heal Bo (Injured)').check();
  await page.getByRole('region', { name: 'Preview' }).getByText('Healthy').waitFor();
  await page.getByRole('button', { name: 'End the mission' }).click();
  await page.getByText('Bo: Wounds Injured → Healthy').waitFor();
});
