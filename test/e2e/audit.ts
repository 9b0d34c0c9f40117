import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { findOverflow } from './overflow.ts';
import { findViolations } from './violations.ts';

export const OPENED = 'dialog[open], [role=menu], [role=tooltip]';

const USUAL = { label: 'light', colorScheme: 'light', size: { width: 1280, height: 720 } };
const ZOOMED = { label: 'dark and zoomed', colorScheme: 'dark', size: { width: 853, height: 480 } };

/** Runs in the page. Gives a button for each menu that has not been opened yet: the rows of a list share one. */
function newMenuButtons() {
  const opened = (window.openedMenus ??= new Set());
  return [...document.querySelectorAll('[aria-haspopup=menu]')].filter((button) => {
    const component = button.closest('[class*=svelte-]').className.match(/svelte-\w+/);
    const screen = button.closest('main') && location.hash.split('/')[1];
    const kind = [screen, component, button.innerText].join();
    return !opened.has(kind) && opened.add(kind);
  });
}

/**
 * Notes in `problems` what axe finds in both themes, and what overflows at 1280×720 and at 150% zoom.
 * With MUSTER_PICTURES naming a folder, it leaves a picture of everything that it looks at there.
 */
export function auditOf(page, tourName) {
  const problems = [];
  const reported = new Set();
  let settings = [USUAL, ZOOMED];
  let hasAxe = false;

  async function check(name, part, everyRule) {
    name = `${tourName} ${name}, ${settings[0].label}`;
    const found = [
      ...(await page.evaluate(findViolations, { part, everyRule })),
      ...(await page.evaluate(findOverflow)),
    ];
    for (const each of found)
      if (!reported.has(each) && reported.add(each)) problems.push(`${name}: ${each}`);
    const { MUSTER_PICTURES: folder } = process.env;
    if (folder) await page.screenshot({ path: join(folder, `${name.replace(/\W+/g, '-')}.png`) });
  }

  async function checkMenus(name) {
    const buttons = await page.evaluateHandle(newMenuButtons);
    for (const [index, button] of await buttons.getProperties()) {
      const menu = page.getByRole('menu');
      await button.press('Enter');
      await menu.waitFor();
      await check(`${name}: menu ${index}`, OPENED, true);
      await page.keyboard.press('Escape');
      await menu.waitFor({ state: 'detached' });
    }
  }

  async function switchSetting() {
    settings = settings.toReversed();
    const [{ colorScheme, size }] = settings;
    await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize(size)]);
    // One frame folds the dice tray, and the next lays the screen out without it.
    await page.evaluate(() =>
      new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)),
    );
  }

  return {
    problems,

    async zoomIn() {
      if (settings[0] !== ZOOMED) await switchSetting();
    },

    /** Checks what is open, or else `part` and its menus. It begins in the setting that the last check ended in. */
    async inspect(name, part = 'main') {
      const isOpen = await page.evaluate((opened) => document.querySelector(opened) !== null, OPENED);
      if (isOpen) part = OPENED;
      if (!hasAxe) {
        await new AxeBuilder({ page }).setLegacyMode().withRules('document-title').analyze();
        // The rail and the tray are the same everywhere.
        [hasAxe, part] = [true, 'html'];
      }
      for (const isFirst of [true, false]) {
        if (!isFirst) await switchSetting();
        await check(name, part, isFirst);
        if (settings[0] === ZOOMED && !isOpen) await checkMenus(name);
      }
    },
  };
}
