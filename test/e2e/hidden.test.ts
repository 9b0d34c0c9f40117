import { expect, test } from 'vitest';
import { markedRelease } from '#test/support/marked-release.ts';
import { openApp } from './app.ts';

const PATIENT = { timeout: 15_000 };

async function editing(body) {
  const app = await openApp({ gameId: 'open-d6' });
  const { id } = await app.call('notes/create', { name: 'The mayor', kind: 'lore' });
  await app.call('notes/edit', { id, changes: { body, shared: true } });
  await app.goTo(`notebook/${id}`);
  const text = app.page.getByRole('textbox', { name: 'Text', exact: true });
  const stored = () => expect.poll(async () => (await app.call('notes/get', { id })).body, PATIENT);
  return { ...app, text, stored };
}

test('GM only takes in a secret that is selected, and never takes its marks off', async () => {
  const { page, text, stored } = await editing('Open %%the mayor lies%% end.');
  const gmOnly = page.getByRole('button', { name: 'GM only', exact: true });
  await text.click();
  await page.keyboard.press('Control+a');
  await gmOnly.click();
  await stored().toBe('%%Open the mayor lies end.%%');
  await gmOnly.click();
  await page.getByText('That is hidden already.').waitFor();
  await stored().toBe('%%Open the mayor lies end.%%');
  await page.keyboard.press('Control+Shift+E');
  await stored().toBe('Open the mayor lies end.');
});

test('the editor says why each passage is hidden, and only Reveal uncovers one', async () => {
  const body =
    'Open %%a lie%% (GM: a bluff) end.\n\n> [!dm] Later\n> The bridge is mined.\n\n> [!gm] Own\n> block\n\n| Who | GM notes |\n|-|-|\n| Ann | spy |\n\n## GM notes\n\nThe miller did it.';
  const { page, text, stored } = await editing(body);
  await text.getByText('GM only, because it is under the heading “GM notes”.').waitFor();
  await text.getByText('The miller did it.').click();
  await page.getByRole('button', { name: 'Heading', exact: true }).click();
  await page.getByText('That would show hidden text to players').waitFor();

  await text.getByText('because it is in a “dm” callout').getByRole('button', { name: 'Reveal' }).click();
  await stored().toBe(body.replace('[!dm]', '[!note]'));
  await text.getByRole('button', { name: 'Reveal' }).first().click();
  await stored().toBe(body.replace('[!dm]', '[!note]').replace('%%a lie%%', 'a lie'));
  await text.getByText('because it is in the column').getByRole('button', { name: 'Reveal' }).click();
  await stored().toContain('| Who | %%revealed%%GM notes |');
});

test('Enter and a paste carry a secret callout on, Delete is refused, and undo is not', async () => {
  const { page, text, stored } = await editing('> [!gm]\n> the butler\n\nOpen\n## GM notes\nlies');
  await text.getByText('the butler').click();
  for (const key of ['Home', 'Enter', 'End']) await page.keyboard.press(key);
  await text.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', ' one\n\ntwo');
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  const body = '> [!gm]\n>\n> the butler one\n>\n> two\n\nOpen\n## GM notes\nlies';
  await stored().toBe(body);

  await text.getByText('Open').click();
  for (const key of ['End', 'Delete']) await page.keyboard.press(key);
  await page.getByText('That would show hidden text to players').waitFor();
  await page.keyboard.type(' %%door%% shut');
  await stored().toBe(body.replace('Open', 'Open %%door%% shut'));

  await page.keyboard.press('Shift+Home');
  await page.keyboard.press('Control+g');
  await stored().toContain('%%Open door shut%%');
  await page.keyboard.press('Control+z');
  await stored().toContain('\nOpen %%door%% shut');
});

test('an import’s preview lists what it hides and reveals it, and printing warns of an open marker', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'open-d6', route: 'import' });
  await page
    .getByLabel('Text to import')
    .fill('# Tolls\n\n> [!dm]\n> A bluff.\n\nUp 5%% a head.\n\nPay at the gate.');
  await page.getByRole('button', { name: 'Preview', exact: true }).click();
  const passage = page.getByRole('group', { name: 'A bluff.' });
  await passage.getByText('Hidden, because it is in a “dm” callout.').waitFor();
  await page.getByText('Players get nothing after “Up 5”').waitFor();
  await passage.getByRole('button', { name: 'Reveal' }).click();
  await passage.getByRole('button', { name: 'Hide again' }).waitFor();
  await page.getByRole('button', { name: 'Import 1 record' }).click();
  await page.waitForURL(/notebook\/\d+/);
  const id = Number(/notebook\/(\d+)/.exec(page.url())[1]);
  expect((await call('notes/get', { id })).body).toContain('> [!note]\n> A bluff.');

  await call('notes/edit', { id, changes: { kind: 'handout' } });
  await goTo('print/handouts');
  await page.getByRole('alert').getByText('Tolls: Players get nothing after “Up 5”').waitFor();
});

test('after an upgrade, every screen points to what is newly hidden until it is settled', async () => {
  const { page, call } = await openApp({ gameId: 'open-d6' });
  await call('app/open', { path: markedRelease() });
  await page.getByText('4 passages are newly hidden from players').waitFor();
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  const passage = page.getByRole('group', { name: 'The bridge is mined.' });
  await passage.getByRole('button', { name: 'Reveal' }).click();
  await passage.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Keep all hidden' }).click();
  await page.getByRole('link', { name: 'Go to the overview' }).click();
  await page.waitForURL(/overview/);
  expect(await page.getByText('newly hidden from players').count()).toBe(0);
  expect(await call('newlyHidden/list')).toEqual([]);
});
