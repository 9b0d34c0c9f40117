import { expect, test } from 'vitest';
import { png } from '#test/support/pictures.ts';
import { openApp } from './app.ts';

const PATIENT = { timeout: 15_000 };

test('a GM writes linked notes, keeps secrets, pins a map and finds it all again', async () => {
  const { page, call, url } = await openApp({ gameId: 'heavy-gear', route: 'notebook' });
  const foreign = [];
  page.on('request', (request) => request.url().startsWith(url) || foreign.push(request.url()));
  const {
    ids: [knight],
  } = await call('characters/quickNpc', { name: 'Captain Knight', templateId: 'grunt' });
  await call('characters/edit', { id: knight, changes: { story: 'Flies the night mail.' } });
  const { keyboard } = page;
  const text = page.getByRole('textbox', { name: 'Text', exact: true });
  const stored = async () => call('notes/get', { id: Number(/notebook\/(\d+)/.exec(page.url())[1]) });
  async function command(words) {
    await keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Search everything' }).fill(words);
    await keyboard.press('Enter');
  }
  async function name(words) {
    await page.getByRole('dialog').getByLabel('Name').fill(words);
    await keyboard.press('Enter');
    await page.getByRole('link', { name: words }).waitFor();
  }

  await page.getByRole('button', { name: 'New place' }).click();
  await name('Łódź quay');
  await text.click();
  await keyboard.type('Run by [[kni');
  await page.getByRole('option', { name: /Captain Knight/ }).click();
  await keyboard.type('. %%He is a spy.%% **Busy** ');
  await text.evaluate(
    (editor, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'quay.png', { type: 'image/png' }));
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    [...png(60, 30)],
  );
  await expect.poll(() => text.locator('img[src]').evaluate((image) => image.naturalWidth), PATIENT).toBe(60);
  expect(await text.innerText()).toMatch(/Run by Captain Knight\. GM only\s*Reveal\s*He is a spy\. Busy/);
  await keyboard.insertText(
    ' <img src=x onerror=alert(1)> [a](javascript:alert(1)) ![b](https://example.invalid/b.png)',
  );
  await keyboard.insertText('\n\n- [ ] Bribe him');
  await page.getByLabel('Tags').pressSequentially('port, smuggling');
  await page.getByLabel('Shared', { exact: true }).check();
  await expect.poll(async () => (await stored()).tags, PATIENT).toEqual(['port', 'smuggling']);
  await page.getByRole('button', { name: 'Mark as done' }).click();
  await expect.poll(async () => (await stored()).body, PATIENT).toContain('- [x] Bribe him');
  await page.getByText('Players see a black bar for Captain Knight').waitFor();

  await page.getByRole('switch', { name: 'See as players' }).click();
  await page.getByRole('img', { name: 'Redacted' }).waitFor();
  expect(await page.locator('main').innerText()).toContain('<img src=x onerror=alert(1)>');
  expect(await page.locator('main').innerHTML()).not.toMatch(/spy|Knight|javascript:/);
  await page.getByRole('switch', { name: 'See as players' }).click();

  await text.getByRole('link', { name: 'Captain Knight' }).hover();
  await page.getByRole('tooltip').getByText('Flies the night mail.').waitFor();
  await text.getByRole('link', { name: 'Captain Knight' }).click();
  await page.getByRole('link', { name: 'Story', exact: true }).click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Major Knight');
  await page.getByRole('region', { name: 'Mentioned in' }).getByRole('link').click();
  await text.getByRole('link', { name: 'Major Knight' }).waitFor();

  await command('new map');
  await name('Coast');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a picture' }).click();
  await (await choosing).setFiles({ name: 'coast.png', mimeType: 'image/png', buffer: png(400, 200) });
  const map = page.getByRole('application');
  await expect.poll(() => map.locator('img').evaluate((image) => image.naturalWidth), PATIENT).toBe(400);
  await page.getByRole('button', { name: 'Zoom in' }).click();
  const { x, y, width, height } = await map.boundingBox();
  await page.mouse.dblclick(x + width * 0.8, y + height / 2);
  await page.getByRole('textbox', { name: 'Pin label' }).fill('[[lodz quay]]');
  await map.getByRole('link').waitFor();
  // Zoomed 1.5 times, three tenths of the frame are two tenths of the picture.
  expect((await stored()).pins[0].x).toBeCloseTo(0.7, 1);
  await map.getByRole('button', { name: /^Pin/ }).dragTo(map);
  await expect.poll(async () => (await stored()).pins[0].x, PATIENT).toBeCloseTo(0.5, 1);

  await command('spy');
  await page.getByRole('region', { name: 'Mentioned in' }).getByText('Coast').waitFor();
  await page.getByRole('heading', { name: 'Notebook' }).click();
  await keyboard.press('Alt+ArrowLeft');
  await map.waitFor();
  await keyboard.press('Alt+ArrowRight');
  await text.getByText('He is a spy.').waitFor();
  await command('3d+2');
  await expect.poll(async () => (await call('dice/recent')).length, PATIENT).toBe(1);
  expect(foreign).toEqual([]);
});

test('the news that a note is on the player screen covers no warning, and stays with that note', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'heavy-gear' });
  const hidden = await call('notes/create', { kind: 'lore', name: 'The Mole' });
  const body = `${'Rain.\n\n'.repeat(40)}Ask [[The Mole]].`;
  const shown = await call('notes/create', { kind: 'lore', name: 'Rumours', body, shared: true });
  await goTo(`notebook/${shown.id}`);
  const warning = page.locator('main .notice');
  await warning.evaluate((notice) => notice.scrollIntoView({ block: 'end' }));
  await page.getByRole('button', { name: 'Show to players' }).dispatchEvent('click');
  const news = page.getByRole('status').filter({ hasText: 'It is on the player screen' });
  const [above, below] = [await news.boundingBox(), await warning.boundingBox()];
  expect(above.y + above.height).toBeLessThanOrEqual(below.y);
  await goTo(`notebook/${hidden.id}`);
  expect(await news.count()).toBe(0);
});
