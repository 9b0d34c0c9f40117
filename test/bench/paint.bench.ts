import { launch } from '#test/e2e/launch.ts';
import { benchSeed, campaignPath } from './campaigns.ts';
import { ms, percentileOf, rounded, slowest, type Measurement, type Times } from './measure.ts';

/** In the page: `timeToPaint(act)` gives the time to the first frame after an act, and to the last that it causes. */
function installTimer(): void {
  let waiting = 0;
  let changes = 0;
  const counted = (original) =>
    function (...args) {
      waiting++;
      return original.apply(this, args).finally(() => waiting--);
    };
  const send = counted(window.fetch);
  // These jobs show their progress and have benchmarks of their own, so they are held back.
  window.fetch = (url, options) =>
    /^\{"name":"(print\/pdf|forecast\/run|jobs\/\w+)"/.test(options?.body)
      ? new Promise(() => {})
      : send(url, options);
  Response.prototype.json = counted(Response.prototype.json);
  const sendMessage = WebSocket.prototype.send;
  const onAnswer = ({ data }) => data.startsWith('{"id"') && waiting--;
  WebSocket.prototype.send = function (message) {
    waiting++;
    this.addEventListener('message', onAnswer);
    sendMessage.call(this, message);
  };
  new MutationObserver(() => changes++).observe(document, {
    childList: true,
    characterData: true,
    subtree: true,
  });
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const drawn = changes;
        void scheduler.postTask(() => resolve(drawn), { priority: 'user-blocking' });
      }),
    );

  window.timeToPaint = async (act) => {
    const start = performance.now();
    let [seen, quiet] = [changes, 0];
    const times = {};
    act();
    while (quiet < 3) {
      const drawn = await painted();
      times.first ??= times.last = performance.now() - start;
      if (drawn !== seen) times.last = performance.now() - start;
      quiet = drawn === seen && waiting === 0 ? quiet + 1 : 0;
      seen = drawn;
    }
    return times;
  };
}

function follow(address) {
  return window.timeToPaint(() => (location.hash = address));
}

function typeInto(field, letter) {
  return window.timeToPaint(() => {
    field.focus();
    document.execCommand('insertText', false, letter);
  });
}

/** Each link with its shape, which all the `#/characters/12` share. */
function linksOnScreen(): string[][] {
  const addresses = [...document.querySelectorAll('a[href^="#/"]')].map((link) => link.getAttribute('href'));
  return addresses.map((address) => [address.replace(/\d+/g, 'N').replace(/\?.*/, ''), address]);
}

/** Follows every link that the app offers, and on each screen types a letter into the first search box or text. */
async function tour(app, path): Promise<Record<'first' | 'last' | 'work', Times>> {
  const { page } = app;
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const times = { first: new Map(), last: new Map(), work: new Map() };
  async function time(name, act) {
    const before = await worked();
    const taken = { ...(await act()), work: ((await worked()) - before) * 1000 };
    for (const kind of Object.keys(times)) times[kind].set(name, taken[kind]);
  }

  await app.call('app/open', { path });
  await app.goTo('overview');
  await app.goTo('settings');
  const [pc] = await app.call('characters/list', { kind: 'pc' });
  const sessions = await app.call('sessions/list');
  const encounters = await app.call('encounters/list');
  const newest = (records) => Math.max(...records.map(({ id }) => id));
  // The busiest records, rather than the first that a link leads to.
  const links = new Map([
    ['#/characters/N', `#/characters/${pc.id}`],
    ['#/sessions/N', `#/sessions/${newest(sessions)}`],
    ['#/encounters/N', `#/encounters/${newest(encounters)}`],
    // A menu leads to these, and no link.
    ...['#/import', '#/export', '#/homebrew', '#/backups'].map((address) => [address, address]),
  ]);
  for (const [shape, address] of links) {
    await time(shape, () => page.evaluate(follow, address));
    for (const [found, to] of await page.evaluate(linksOnScreen)) if (!links.has(found)) links.set(found, to);
    const field = page.locator('main :is(input[type=search], textarea, .cm-content):visible').first();
    if (await field.count()) await time(`a key in ${shape}`, () => field.evaluate(typeInto, 'k'));
  }
  await page.keyboard.press('ControlOrMeta+k');
  for (const letter of 'kari')
    await time(`${letter} in Search`, () => page.locator('dialog[open] input').evaluate(typeInto, letter));
  await page.keyboard.press('Escape');
  return times;
}

export async function measure(): Promise<Measurement[]> {
  const paths = [await campaignPath('usual'), await campaignPath('usual'), await campaignPath('large')];
  const app = await launch();
  const tours = [];
  try {
    await app.settle();
    await app.page.evaluate(installTimer);
    for (const path of paths) tours.push(await tour(app, path));
  } finally {
    await app.close();
  }
  // The first tour loads each screen's modules.
  const [, usual, large] = tours;
  const kinds = {
    first: `Click or key to the next paint: ${large.first.size} on every screen of a large campaign (seed ${benchSeed})`,
    last: 'The same, until the screen is complete, with every query answered',
    work: 'The same, as CPU time of the page’s main thread',
  };
  return Object.entries(kinds).map(([kind, work]) => {
    const [p95, baseline] = [large, usual].map((times) => percentileOf(times[kind], 95));
    return {
      work,
      budget: 'p95 ≤ 50 ms, and ≤ 2× the usual campaign',
      result: `p95 ${ms(p95)}, ${rounded(p95 / baseline)}×; median ${ms(percentileOf(large[kind], 50))}`,
      baseline: `p95 ${ms(baseline)} on the usual campaign`,
      met: p95 <= 50 && p95 <= 2 * baseline,
      details: slowest(large[kind], usual[kind]),
    };
  });
}
