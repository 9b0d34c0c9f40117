import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '#main/files/resources.ts';
import { openApp } from './app.ts';

test('the keyboard alone gets about, and is never left nowhere', async () => {
  const app = await openApp({ gameId: 'heavy-gear', demo: true });
  const { page } = app;
  const { keyboard } = page;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const expectFocusOn = (locator) => locator.and(page.locator(':focus')).waitFor();
  const dialog = page.getByRole('dialog');
  const screen = (name) => page.getByRole('main', { name });

  await screen('Overview').waitFor();
  await keyboard.press('Tab');
  await expectFocusOn(button('Skip to the screen'));
  await keyboard.press('Enter');
  await expectFocusOn(screen('Overview'));

  await keyboard.press('?');
  await dialog.waitFor();
  const rows = await dialog
    .getByRole('listitem')
    .evaluateAll((items) => items.map((item) => [...item.children].map((part) => part.textContent)));
  const manual = readFileSync(packagePath('docs/keyboard.md'), 'utf8').replace(/ +/g, ' ');
  expect(rows.length).toBeGreaterThan(30);
  expect(manual.match(/^\| `.*/gm)).toEqual(rows.map(([does, keys]) => `| \`${keys}\` | ${does} |`));
  await keyboard.press('Escape');
  await expectFocusOn(screen('Overview'));

  await keyboard.type('gc');
  await expectFocusOn(screen('Characters'));
  await button('Quick NPC').press('Enter');
  await dialog.waitFor();
  await keyboard.press('Escape');
  await expectFocusOn(button('Quick NPC'));

  const names = page.locator('main a:has(b)');
  const [first, second] = await names.allInnerTexts();
  await button(`More for ${first}`).press('Enter');
  await keyboard.press('End');
  await keyboard.press('Enter');
  await expectFocusOn(page.getByRole('link', { name: second, exact: true }));
  await keyboard.press('Control+z');
  await button(`More for ${first}`).waitFor();

  await button('Import and more').press('Enter');
  await page.getByRole('menuitem', { name: 'Keyboard shortcuts' }).press('Enter');
  await dialog.waitFor();
  await keyboard.press('Escape');
  await expectFocusOn(button('Import and more'));

  await keyboard.press('Shift+F1');
  await dialog
    .getByRole('listitem')
    .filter({ hasText: 'Undo the last step' })
    .getByText('Undo (Ctrl+Z)')
    .waitFor();
  await keyboard.press('Escape');
  await expectFocusOn(button('Import and more'));

  await keyboard.press('F6');
  await keyboard.press('F6');
  const code = page.getByRole('textbox', { name: 'Dice code' });
  await expectFocusOn(code);
  await keyboard.type('gs?');
  expect(await code.inputValue()).toBe('gs?');
  await keyboard.press('Enter');
  await page.getByRole('alert').waitFor();
  await keyboard.press('Escape');
  await page.getByRole('alert').waitFor({ state: 'detached' });

  await page.setViewportSize({ width: 853, height: 480 });
  await button('Show the dice').waitFor();
  const before = await screen('Characters').boundingBox();
  await keyboard.press('Alt+d');
  await expectFocusOn(code);
  expect(await screen('Characters').boundingBox()).toEqual(before);
  await keyboard.press('Escape');
  await button('Show the dice').waitFor();

  const { id } = await app.call('characters/create', { name: 'Jo', templateId: 'commander' });
  await app.goTo(`characters/${id}`);
  await button('Raise Gunnery').press('Enter');
  await button('Lower Gunnery').and(page.locator(':enabled')).press('Enter');
  await page
    .locator(':focus')
    .filter({ has: button('Raise Gunnery'), hasNotText: 'Gunnery' })
    .waitFor();
  const template = page.getByRole('combobox', { name: 'Template' });
  await template.press('ArrowDown');
  await template.and(page.locator(':open')).waitFor();
  expect(await template.inputValue()).toBe('commander');
  await keyboard.press('Escape');

  await keyboard.press('Control+k');
  await dialog.waitFor();
  await keyboard.type('keyboard short');
  await keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).waitFor();
});
