import { expect, test } from 'vitest';
import { openApp } from './app.ts';

/** Two Grunts, a session that was played, and one that is open. */
async function openTable() {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { call } = app;
  const grunt = (name) => call('characters/createReady', { name, templateId: 'grunt' });
  const [ash, bo] = [await grunt('Ash'), await grunt('Bo')];
  const played = await call('sessions/create', { state: 'played', date: '2020-01-01' });
  const open = await call('sessions/create', { state: 'open' });
  const tab = (name) => app.page.getByRole('main').getByRole('link', { name, exact: true }).click();
  const button = (name) => app.page.getByRole('button', { name, exact: true });
  const box = (name) => app.page.getByLabel(name, { exact: true });
  const labels = async () =>
    (await call('history/list')).filter(({ undone }) => !undone).map(({ label }) => label);
  return { ...app, ash, bo, played, open, tab, button, box, labels };
}

test('a veteran’s points, money and kit wait on the Build tab, and are what they start with', async () => {
  const { page, call, goTo, tab, button, box, settle } = await openTable();
  const { id } = await call('characters/create', { name: 'Cy', templateId: 'grunt', veteran: true });
  await goTo(`characters/${id}`);
  await box('Points in hand').fill('12');
  await box('Money in hand').fill('750');
  await box('With the template’s kit').check();
  await tab('Story');
  await page.getByLabel('GM’s notes').waitFor();
  await tab('Build');
  expect(await box('Points in hand').inputValue()).toBe('12');
  expect(await box('Money in hand').inputValue()).toMatch(/^750/);
  expect(await box('With the template’s kit').isChecked()).toBe(true);
  await button('Finish').click();
  await settle();
  expect(await call('ledger/balances', { holderId: id })).toMatchObject({ points: 12, money: 75_000 });
  await expect.poll(() => call('drafts/list')).toEqual([]);
});

test('an award waits as a draft until it is given or discarded', async () => {
  const { call, goTo, open, ash, tab, button, box, settle } = await openTable();
  const before = (await call('ledger/balances', { holderId: ash.id })).points ?? 0;
  await goTo(`sessions/${open.id}/awards`);
  expect(await button('Discard the draft').count()).toBe(0);
  await box('Amount').fill('9');
  await button('Discard the draft').click();
  expect(await box('Amount').inputValue()).toBe('');
  await button('Bring it back').click();
  expect(await box('Amount').inputValue()).toBe('9');
  await box('Amount').fill('4');
  await box('Reason').fill('Held the pass');
  await tab('Log');
  await box('New log line').waitFor();
  await tab('Awards');
  expect([await box('Amount').inputValue(), await box('Reason').inputValue()]).toEqual([
    '4',
    'Held the pass',
  ]);
  await button('Give awards').click();
  await settle();
  expect(await box('Reason').inputValue()).toBe('');
  expect((await call('ledger/balances', { holderId: ash.id })).points).toBe(before + 4);
  await expect.poll(() => call('drafts/list')).toEqual([]);
});

test('a wrap-up grid outlasts a reload, and belongs to its session', async () => {
  const { page, goTo, open, played, box } = await openTable();
  const cells = async () => [
    await box('Points for everyone').inputValue(),
    await box('Ash: Wounds').inputValue(),
  ];
  await goTo(`wrap-up?session=${open.id}`);
  await box('Points for everyone').fill('5');
  await box('Ash: Wounds').fill('dead');
  await page.reload();
  await expect.poll(cells).toEqual(['5', 'dead']);
  await goTo(`wrap-up?session=${played.id}`);
  expect(await cells()).toEqual(['', '']);
  await page.getByRole('combobox', { name: 'Session' }).selectOption({ label: 'Session 2' });
  await expect.poll(cells).toEqual(['5', 'dead']);
});

test('a log line that was not entered stays in its box, and leaves Redo alone', async () => {
  const { page, call, goTo, open, tab, box, settle } = await openTable();
  const logged = async () => (await call('log/list', { sessionId: open.id })).map(({ text }) => text);
  await goTo(`sessions/${open.id}/log`);
  await box('New log line').fill('The bridge falls');
  await page.keyboard.press('Enter');
  await expect.poll(logged).toEqual(['The bridge falls']);
  await page.keyboard.press('Control+z');
  await expect.poll(logged).toEqual([]);
  await page.keyboard.type('g');
  await tab('Awards');
  await settle();
  await page.keyboard.press('Control+y');
  await expect.poll(logged).toEqual(['The bridge falls']);
  await tab('Log');
  expect(await box('New log line').inputValue()).toBe('g');
  await box('New log line').fill('The mayor lied');
  await page.reload();
  await expect.poll(() => box('New log line').inputValue()).toBe('The mayor lied');
  expect(await logged()).toEqual(['The bridge falls']);
});

test('pasted text and the choices in its preview wait for the Import button', async () => {
  const { page, call, goTo, button, box, settle } = await openTable();
  await goTo('import');
  await box('Text to import').fill(
    'Guard: Dexterity 3D, dodge 3D+1, Strength 3D\n\nCook: Dexterity 2D, Strength 2D',
  );
  await button('Preview').click();
  const cook = page.getByRole('checkbox', { name: 'Cook' });
  await cook.uncheck();
  await expect.poll(async () => (await call('drafts/list')).length, { timeout: 10_000 }).toBe(2);
  await page.reload();
  await button('Preview').click();
  expect(await cook.isChecked()).toBe(false);
  await button('Import 1 record').click();
  await page.waitForURL(/characters/);
  await settle();
  expect((await call('characters/list')).map(({ name }) => name).sort()).toEqual(['Ash', 'Bo', 'Guard']);
  await expect.poll(() => call('drafts/list')).toEqual([]);
});

test('Esc keeps what is typed in a dialog, and Cancel discards it', async () => {
  const { page, goTo, button, box } = await openTable();
  await goTo('ledger');
  await button('Add a row').click();
  await box('Reason').fill('Bribe');
  await page.keyboard.press('Escape');
  await button('Add a row').click();
  expect(await box('Reason').inputValue()).toBe('Bribe');
  await button('Cancel').click();
  await button('Add a row').click();
  expect(await box('Reason').inputValue()).toBe('');
});

test('typing a draft asks for nothing again, and a draft of another shape keeps what still fits', async () => {
  const { page, call, goTo, open, box, settle } = await openTable();
  const key = JSON.stringify(['wrap-up', open.id]);
  await call('drafts/keep', {
    key,
    fields: JSON.stringify({ rows: [7], everyone: 'all', reason: 'Kept', gone: 1 }),
  });
  await call('drafts/keep', { key: JSON.stringify(['log-line', open.id]), fields: '{"text' });
  const asked = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => asked.push(payload)));
  await page.reload();
  await goTo(`wrap-up?session=${open.id}`);
  expect(await box('Reason for the award').inputValue()).toBe('Kept');
  await goTo(`sessions/${open.id}/log`);
  asked.length = 0;
  await box('New log line').fill('Quiet');
  await expect.poll(async () => JSON.stringify(await call('drafts/list'))).toContain('Quiet');
  await settle();
  expect(asked).toEqual([]);
});

test('a box edited in place is saved without leaving it, and is refused only on leaving', async () => {
  const { page, call, goTo, settle } = await openApp({ gameId: 'open-d6' });
  await goTo('homebrew');
  const skillDice = page.getByLabel('Skill dice', { exact: true });
  await skillDice.fill('12');
  await expect.poll(async () => (await call('history/list'))[0]?.label).toContain('Skill dice');
  await page.reload();
  await expect.poll(() => skillDice.inputValue()).toBe('12');

  const { id } = await call('tables/create', { name: 'Weather' });
  await call('tables/addRows', { id, lines: '1-3 Rain' });
  await goTo(`tables/${id}`);
  const range = page.getByLabel('Range', { exact: true });
  await Promise.all([page.waitForResponse('**/api'), range.fill('1 to')]);
  await settle();
  expect([await range.inputValue(), await page.getByRole('alert').count()]).toEqual(['1 to', 0]);
  await range.blur();
  await page.getByRole('alert').waitFor();
  expect(await range.inputValue()).toMatch(/^1.3$/);
});

/** A message then stays for as long as the test needs it. */
function holdMessages(page) {
  return page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (work, delay) => setTimeout(work, delay === 6000 ? 600_000 : delay);
  });
}

test('the Undo of a restore names what has been done since', async () => {
  const { page, call, goTo, button } = await openTable();
  await call('backups/make');
  await call('players/create', { name: 'Before' });
  await holdMessages(page);
  await goTo('backups');
  await button('Restore').first().click();
  await page.getByText('Restored the backup').waitFor();
  await call('players/create', { name: 'Since' });
  await button('Undo').click();
  await page.getByRole('dialog').getByText('Add the player Since').waitFor();
  const names = async () => (await call('players/list')).map(({ name }) => name);
  expect(await names()).toEqual(['Since']);
  await button('Undo all 2').click();
  await expect.poll(names, { timeout: 10_000 }).toEqual(['Before']);
});

test('a message’s Undo names the later steps, and undoes them only if the GM agrees', async () => {
  const { page, call, goTo, bo, button, labels, settle } = await openTable();
  const before = await labels();
  await holdMessages(page);
  await goTo(`characters/${bo.id}`);
  await page.getByRole('button', { name: 'Critical' }).first().click();
  await page.getByText('Bo: Critical').waitFor();
  await page.getByLabel('Name', { exact: true }).fill('Bodhi');
  await button('Undo').click();
  const question = page.getByRole('dialog', { name: 'Undo “Bo: Critical”?' });
  await question.waitFor();
  expect(await question.getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringContaining('Edit Bodhi'),
  ]);
  await button('Cancel').click();
  expect(await labels()).toEqual(['Edit Bodhi', 'Bo: Critical', ...before]);
  await button('Undo').click();
  await button('Undo all 2').click();
  await expect.poll(labels).toEqual(before);
  await button('Redo').click();
  await settle();
  expect((await call('characters/get', { id: bo.id })).name).toBe('Bodhi');
});

test('a fight’s Undo takes back its last move, and nothing else unasked', async () => {
  const { page, call, goTo, settle } = await openApp({ gameId: 'heavy-gear', demo: true });
  const [{ id }] = await call('encounters/list');
  const position = async () => (await call('fights/get', { id })).position;
  const move = () => call('fights/play', { id, move: { kind: 'auto', until: 'turn' } });
  const undo = page.getByRole('main').getByRole('button', { name: 'Undo', exact: true });
  await call('fights/start', { id });
  const start = await position();
  await move();
  await goTo(`encounters/${id}/fight`);
  await undo.click();
  await expect.poll(position).toBe(start);

  await move();
  const moved = await position();
  await call('campaign/rename', { name: 'Later' });
  await settle();
  await undo.click();
  await page.getByRole('dialog').getByText('Rename the campaign to Later').waitFor();
  expect(await position()).toBe(moved);
  await page.getByRole('button', { name: 'Undo all 2' }).click();
  await expect.poll(position).toBe(start);
});

test('the player screen stays clear when a fight’s move is undone', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'heavy-gear', demo: true });
  const [{ id }] = await call('encounters/list');
  const position = async () => (await call('fights/get', { id })).position;
  await call('fights/start', { id });
  const start = await position();
  await call('fights/play', { id, move: { kind: 'auto', until: 'turn' } });
  const [note] = (await call('notes/list')).notes;
  await call('playerScreen/show', { shown: { kind: 'note', id: note.id } });
  await call('playerScreen/show', { shown: null });
  const cleared = await call('playerScreen/view');
  await goTo(`encounters/${id}/fight`);
  await page.getByRole('main').getByRole('button', { name: 'Undo', exact: true }).click();
  await expect.poll(position).toBe(start);
  expect(await call('playerScreen/view')).toEqual(cleared);
});

test('“Wrap that up instead” takes the entries along, unless that session has its own', async () => {
  const { page, call, goTo, open, box, button } = await openTable();
  await call('sessions/delete', { id: open.id });
  await call('sessions/create', { state: 'planned', date: '2999-01-01' });
  const entries = async () => [
    await box('Title').inputValue(),
    await box('Points for everyone').inputValue(),
  ];
  const elsewhere = page.getByText('is kept there as a draft');
  await goTo('wrap-up?session=new');
  await box('Title').fill('Ambush');
  await box('Points for everyone').fill('5');
  await button('Wrap that up instead').click();
  await page.waitForURL(/session=\d/);
  await expect.poll(entries).toEqual(['Ambush', '5']);
  expect(await elsewhere.count()).toBe(0);

  await page.getByRole('combobox', { name: 'Session' }).selectOption({ label: 'A new session' });
  await expect.poll(entries).toEqual(['', '']);
  await elsewhere.waitFor();
  await box('Title').fill('Parley');
  await button('Wrap that up instead').click();
  await expect.poll(entries).toEqual(['Ambush', '5']);
  expect(await elsewhere.innerText()).toContain('“A new session”');
  await button('Go to that draft').click();
  await expect.poll(entries).toEqual(['Parley', '']);
});
