import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillIn } from '#test/support/pdf.ts';

const keys =
  (...names) =>
  async ({ page }) => {
    await page.locator('main').focus();
    for (const name of names) await page.keyboard.press(name);
  };

async function loadDice({ page }, tour) {
  await tour.zoomIn();
  await page.keyboard.press('Alt+d');
  await page.getByLabel('Dice code').fill('4D');
}

async function returnSheet({ page, call }) {
  const { bytes } = await call('print/pdf', { kind: 'fillable', paper: 'a4', locale: 'en-GB' });
  const filledIn = await fillIn(bytes, { 'gained:money': '20', 'why:money': 'Cards' });
  const sheet = await page.evaluateHandle((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([bytes], 'sheet.pdf', { type: 'application/pdf' }));
    return dataTransfer;
  }, filledIn);
  await page.dispatchEvent('main', 'drop', { dataTransfer: sheet });
}

async function openRuin({ page, folder }) {
  const path = join(folder, 'ruin.muster');
  writeFileSync(path, 'This is no campaign.');
  await page.getByRole('button', { name: 'Open a campaign' }).press('Enter');
  await page.getByLabel('Path').fill(path);
  await page.keyboard.press('Enter');
  await page.getByRole('alert').waitFor();
}

/**
 * How each game's tour opens the dialogs: the component, the shape of its screen's address, and the steps. A step is
 * the name of a button or menu item to press, or a function. A test fails if a component with a dialog is not here.
 */
export const DIALOGS = {
  none: [
    ['FolderBrowser', 'start', 'Open a campaign'],
    ['QuestionDialog', 'start', 'New campaign'],
    ['Start', 'start', openRuin],
  ],
  'heavy-gear': [
    ['ShortcutSheet', 'export', keys('?')],
    ['Palette', 'export', keys('Control+k')],
    ['Hints', 'vehicles/ID', keys('Shift+F1')],
    ['PackDialog', 'export', 'Share as a pack'],
    ['ReturnedSheet', 'export', returnSheet],
    ['PoolMenu', 'export', loadDice, 'More ways to roll', 'Oppose it'],
    ['QuestionDialog', 'missions', 'Plan a mission'],
    ['NewCharacter', 'characters', 'New character'],
    ['QuickNpc', 'characters', 'Quick NPC'],
    ['ReplaceDialog', 'characters', 'More for', 'Replace'],
    ['Finish', 'characters/ID/draft', 'Finish'],
    ['AcquireDialog', 'characters/ID/equipment', 'Add equipment'],
    ['RequestDialog', 'characters/ID/equipment', 'Requisition'],
    ['StackDialog', 'characters/ID/equipment', /\d rounds/],
    ['StackDialog', 'equipment/party', 'More for', 'Hand over'],
    ['StackDialog', 'equipment/party', 'More for', 'Sell'],
    ['Purse', 'equipment/party', 'Borrow'],
    ['ItemDialog', 'equipment', 'New item'],
    ['PriceDialog', 'equipment', 'no price'],
    ['NewRow', 'ledger', 'Add a row'],
    ['Correction', 'ledger', 'Correct'],
    ['RequestDialog', 'support', 'New request'],
    ['RequestRow', 'support', 'More for', 'Note'],
    ['MissionDialog', 'support', 'More for', 'Change mission'],
    ['CallDialog', 'support', 'Call it in'],
    ['SupportDialog', 'support/offers', 'More for', 'Change'],
    ['CheckDialog', 'sessions/ID/prepare', 'More for Search', 'Edit'],
    ['RealRollDialog', 'sessions/ID/prepare', 'More for Search', 'Enter real dice'],
    ['PartDialog', 'sessions/ID/prepare', /^Add$/, 'Cast'],
    ['RewardDialog', 'sessions/ID/prepare', /^Add$/, 'Reward'],
    ['RetconDialog', 'sessions/ID/retcon', 'Strike out'],
    ['RetconDialog', 'sessions/ID/retcon', 'Change Everyone'],
    ['RetconDialog', 'sessions/ID/retcon', '+ Purchase'],
    ['FollowUpDialog', 'tables/ID', 'More for row', 'Then roll on'],
    ['EntryEditor', 'homebrew', /^Change$/],
    ['SampleFight', 'encounters/ID/forecast', 'Read a sample fight'],
    ['SideDialog', 'encounters/ID/fight', 'Orders for'],
    ['FigureDialog', 'encounters/ID/fight', /Resists/],
    ['Interventions', 'encounters/ID/fight', 'Step in', 'Change the scene'],
  ],
  'x-corps': [['OutlayDialog', 'ledger', 'Story element']],
  helicopters: [
    ['Allowance', 'support', 'Adjust'],
    ['Allowance', 'support', 'Real dice'],
  ],
  'open-d6': [
    ['EntryEditor', 'homebrew/skills', 'New skill'],
    ['EntryEditor', 'homebrew/vehicles', 'New vehicle'],
  ],
};
