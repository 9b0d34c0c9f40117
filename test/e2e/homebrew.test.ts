import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { importInto } from '#test/support/own-files.ts';
import { openApp } from './app.ts';

test('a GM makes a game of their own, shares it as a pack, and exports the campaign', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'open-d6', route: 'homebrew' });
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const box = (name, within = page) => within.getByLabel(name, { exact: true });
  const tab = (name) =>
    page.getByRole('navigation', { name: 'Tabs' }).getByRole('link', { name, exact: true }).click();
  const dialog = page.getByRole('dialog');
  const values = async () => (await call('homebrew/gameForm')).values;
  async function saved(name) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  await box('Name of the game').fill('Whiskers');
  await box('Skill dice').fill('9');
  await box('Combat style').selectOption('segments');
  await box('Parrying unarmed').waitFor();
  await button('Add to Difficulties').click();
  await box('Difficulty').last().fill('Legendary');
  await box('Number').last().fill('40');
  await box('Lowest attribute').fill('9');
  await page.keyboard.press('Tab');
  await page.getByText('lowest attribute above its highest').waitFor();
  await expect.poll(() => box('Lowest attribute').inputValue()).toBe('1');
  expect(await values()).toMatchObject({ name: 'Whiskers', style: 'segments', 'creation.skillDice': '9' });
  expect((await values())['dice.difficulties'].at(-1)).toEqual({ name: 'Legendary', value: '40' });

  await tab('Skills');
  await button('New skill').click();
  await box('Attribute', dialog).selectOption({ label: 'Coordination' });
  await box('Name', dialog).fill('Slings');
  await page.keyboard.press('Enter');
  await page.getByRole('listitem').filter({ hasText: 'Slings' }).getByText('yours').waitFor();

  await tab('Templates');
  await button('More for Rogue').click();
  await page.getByRole('menuitem', { name: 'Copy' }).click();
  await box('Name', dialog).fill('Guard Mouse');
  await box('Slings', dialog).fill('2D');
  await button('Add to Kit', dialog).click();
  await box('Item', dialog).last().selectOption({ label: 'Rope' });
  await button('Change', dialog).click();
  await page.getByRole('listitem').filter({ hasText: 'Guard Mouse' }).waitFor();

  for (const [shelf, noun, confirm] of [
    ['Items', 'item', 'Add item'],
    ['Supports', 'support', 'Add support'],
  ]) {
    await tab(shelf);
    await button(`New ${noun}`).click();
    await box('Name', dialog).fill(`Acorn ${noun}`);
    await button(confirm, dialog).click();
    await page
      .getByRole('listitem')
      .filter({ hasText: `Acorn ${noun}` })
      .waitFor();
  }

  await button('Share as a pack…').click();
  await dialog.getByLabel('Supports').uncheck();
  const records = await importInto(await newCampaign('open-d6'), await saved('Save pack'));
  expect(records.map(({ name }) => name)).toEqual(['Whiskers', 'Slings', 'Guard Mouse', 'Acorn item']);

  await goTo('export');
  const copy = await newCampaign('atz');
  await importInto(copy, await saved('Save JSON'));
  const mouse = (await copy.call('homebrew/list', { shelf: 'templates' })).at(-1);
  const { values: template } = await copy.call('homebrew/form', { shelf: 'templates', id: mouse.id });
  expect([template.kit.at(-1).itemId, Object.values(template).includes('2D')]).toEqual(['rope', true]);
  await button('Players’ edition').click();
  expect((await saved('Save Markdown')).name).toMatch(/notes for players\.zip$/);
});
