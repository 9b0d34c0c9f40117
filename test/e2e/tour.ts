import { auditOf, OPENED } from './audit.ts';
import { DIALOGS } from './dialogs.ts';

/** Addresses of one shape show the same screen: `characters/12/story` and `characters/7/story`. */
export const shapeOf = (address) =>
  address
    .replace(/\?.*/, '')
    .replace(/\/\d+/g, '/ID')
    .replace(/^(tables)\/.+/, '$1/ID');

const nameOf = ([component, shape, ...steps]) =>
  `${component} in ${shape}, by ${steps.at(-1).name ?? steps.at(-1)}`;

/**
 * Ways of walking through an open app, which have `auditor` inspect every stop, and open each of the game's dialogs on
 * reaching its screen. One that `wants` only some dialogs is asked by the name of each.
 */
export function tourOf(app, gameId, auditor = auditOf(app.page, gameId)) {
  const { page } = app;
  const { inspect, zoomIn, problems, wants = () => true } = auditor;
  const dialogs = (DIALOGS[gameId] ?? []).filter((dialog) => wants(nameOf(dialog)));
  const unopened = new Set(dialogs);
  const drawn = () => app.settle(10);

  async function show(address) {
    await page.evaluate((to) => (location.hash = `#/${to}`), address);
    await drawn();
    await page.locator('main h1').first().waitFor();
    await page.evaluate(() => document.querySelectorAll('details').forEach((each) => (each.open = true)));
  }

  async function stop(name, part) {
    await drawn();
    await inspect(name, part);
  }

  async function open(dialog) {
    const [name, steps] = [nameOf(dialog), dialog.slice(2)];
    for (const step of steps) {
      const role = (await page.getByRole('menu').count()) > 0 ? 'menuitem' : 'button';
      if (typeof step === 'function') await step(app, tour);
      else await page.getByRole(role, { name: step }).first().press('Enter');
    }
    await page.locator('dialog[open]:focus-within').waitFor();
    await drawn();
    if ((await page.locator('dialog:has(.body :is(input, select)) footer :focus').count()) > 0)
      problems.push(`${name}: the focus begins past its boxes`);
    await inspect(name);
    await page.keyboard.press('Escape');
    await page.locator(OPENED).waitFor({ state: 'detached' });
    if ((await page.locator(':focus').count()) === 0) problems.push(`${name}: closing it loses the focus`);
  }

  async function visit(address) {
    await show(address);
    await inspect(address);
    for (const dialog of unopened)
      if (dialog[1] === shapeOf(address) && unopened.delete(dialog))
        await open(dialog).catch((error) =>
          problems.push(`${dialog[0]} did not open and close: ${error.message}`),
        );
  }

  const linksOnPage = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('a[href^="#/"]')].map((link) => [
        link.getAttribute('href').slice(2),
        link.hasAttribute('aria-current'),
      ]),
    );

  const tour = {
    inspect,
    show,
    stop,
    visit,
    zoomIn,
    problems: () => [...problems, ...[...unopened].map(([name]) => `${name} was never opened`)],

    /** Follows every link from `starts` that `within` matches, to one address of each shape. Gives those addresses. */
    async crawl(starts, within = /./) {
      const found = new Map(starts.map((address) => [shapeOf(address), address]));
      const seen = new Set();
      for (const [shape, address] of found) {
        if (seen.has(shape) && !dialogs.some((dialog) => dialog[1] === shape)) continue;
        await visit(address);
        for (const [link, isCurrent] of await linksOnPage()) {
          if (isCurrent && link.startsWith(address)) seen.add(shapeOf(link));
          if (within.test(link) && !found.has(shapeOf(link))) found.set(shapeOf(link), link);
        }
      }
      return found;
    },
  };
  return tour;
}

export async function addressesInMoreMenu({ page }) {
  const addresses = [];
  for (const name of ['Homebrew', 'Import', 'Export', 'Backups']) {
    await page.getByRole('button', { name: 'Import and more' }).press('Enter');
    await page.getByRole('menuitem', { name }).press('Enter');
    await page.getByRole('main', { name }).waitFor();
    addresses.push(new URL(page.url()).hash.slice(2));
  }
  return addresses;
}
