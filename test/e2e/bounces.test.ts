import { expect, test } from 'vitest';
import { openApp } from './app.ts';

test('a bounced click or key counts once, and doing it again a moment later counts again', async () => {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, call } = app;
  const { id } = await call('characters/create', { name: 'Ash', veteran: true, ratings: { dodge: '4D' } });
  await call('characters/finish', { id, opening: { points: 100 } });
  await app.goTo(`characters/${id}`);

  const devtools = await page.context().newCDPSession(page);
  let clock = Date.now() / 1000;
  /** Each press is stamped with its own time, so that a busy machine cannot stretch the gap between two. */
  async function enter(secondsLater, autoRepeat = false) {
    const key = { key: 'Enter', windowsVirtualKeyCode: 13, timestamp: (clock += secondsLater) };
    await devtools.send('Input.dispatchKeyEvent', { ...key, type: 'keyDown', text: '\r', autoRepeat });
    await devtools.send('Input.dispatchKeyEvent', { ...key, type: 'keyUp' });
    await app.settle();
  }
  const buy = page.getByRole('button', { name: 'Buy Dodge' });
  const dodgeIs = async (code) => {
    await app.settle();
    expect(await page.getByRole('button', { name: 'Roll Dodge' }).innerText()).toContain(code);
  };

  await buy.click({ clickCount: 3 });
  await dodgeIs('4D+1');
  await buy.focus();
  for (const gap of [1, 0.2, 0.3]) await enter(gap);
  await dodgeIs('4D+2');
  await enter(1);
  await enter(0.6, true);
  await dodgeIs('5D');
  await buy.evaluate((button) => [button.click(), button.click()]);
  await dodgeIs('5D+1');
  await buy.click();
  await dodgeIs('5D+2');
  // Three pips at 4 points, and two at 5.
  expect(await call('ledger/balances', { holderId: id })).toMatchObject({ points: 78 });

  await page.getByRole('button', { name: 'Undo the last step' }).dblclick();
  await dodgeIs('5D');

  await page.getByLabel('Dice code').fill('3D');
  await page.getByRole('region', { name: 'Pool' }).getByText('3D').first().waitFor();
  await page.getByLabel('Real dice').fill('1 2 3');
  await enter(1);
  await enter(0.2);
  expect(await call('dice/recent', {})).toHaveLength(1);
  await enter(1);
  expect(await call('dice/recent', {})).toHaveLength(2);
});
