import { BATCH } from '#shared/forecast.ts';

export const OPENED = 'dialog[open], [role=menu]';

/** Addresses of one shape show the same screen: `characters/12/story` and `characters/7/story`. */
const shapeOf = (address) =>
  address
    .replace(/\?.*/, '')
    .replace(/\/\d+/g, '/ID')
    .replace(/^(tables)\/.+/, '$1/ID');

/** A forecast looks the same after its first batch of fights, and the rest would take most of a tour's time. */
export function shortenForecasts(page) {
  return page.evaluate((runs) => {
    const { fetch } = window;
    window.fetch = (url, options) => {
      if (!options?.body?.includes('forecast/run')) return fetch(url, options);
      const call = JSON.parse(options.body);
      return fetch(url, { ...options, body: JSON.stringify({ ...call, input: { ...call.input, runs } }) });
    };
  }, BATCH);
}

/** Ways of walking through an open app, which call `inspect(name, part?)` at every stop. */
export function tourOf({ page }, inspect) {
  const asked = new Set();
  page.on('request', (request) => request.resourceType() !== 'eventsource' && asked.add(request));
  for (const event of ['requestfinished', 'requestfailed']) page.on(event, (done) => asked.delete(done));

  async function drawn() {
    for (let calm = 0; calm < 2; calm = asked.size === 0 ? calm + 1 : 0)
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 10))));
  }

  async function show(address) {
    await page.evaluate((to) => (location.hash = `#/${to}`), address);
    await page.locator('main h1').first().waitFor();
    await drawn();
  }

  async function stop(name, part) {
    await drawn();
    await inspect(name, part);
  }

  async function visit(address) {
    await show(address);
    await inspect(address);
  }

  const linksOnPage = () =>
    page
      .locator('a[href^="#/"]')
      .evaluateAll((links) =>
        links.map((link) => [link.getAttribute('href').slice(2), link.hasAttribute('aria-current')]),
      );

  return {
    show,
    stop,
    visit,

    /** Follows every link from `starts` that `within` matches, to one address of each shape. Gives those addresses. */
    async crawl(starts, within = /./) {
      const found = new Map(starts.map((address) => [shapeOf(address), address]));
      const seen = new Set();
      for (const [shape, address] of found) {
        if (seen.has(shape)) continue;
        await visit(address);
        for (const [link, isCurrent] of await linksOnPage()) {
          if (isCurrent && link.startsWith(address)) seen.add(shapeOf(link));
          if (within.test(link) && !found.has(shapeOf(link))) found.set(shapeOf(link), link);
        }
      }
      return found;
    },

    /** Opens a dialog or menu with the first button of that name, and closes it with Escape. */
    async open(address, name) {
      await show(address);
      await page.getByRole('button', { name }).first().press('Enter');
      const opened = page.locator(OPENED);
      await opened.waitFor();
      await stop(`${address}: ${name}`);
      await page.keyboard.press('Escape');
      await opened.waitFor({ state: 'detached' });
    },
  };
}
