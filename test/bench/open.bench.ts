import { launch } from '#test/e2e/launch.ts';
import { benchSeed, generateCampaign } from './campaigns.ts';
import { ms, percentile, rounded, type Measurement } from './measure.ts';

const RUNS = 9;

/** In the page: from asking for a campaign until the frame that shows its overview, with the party in it, has been painted. */
async function timeOpening(path: string): Promise<number> {
  const start = performance.now();
  void fetch('api', { method: 'POST', body: JSON.stringify({ name: 'app/open', input: { path } }) }).then(
    (reply) => reply.text(),
  );
  await new Promise((resolve) => {
    const observer = new MutationObserver(
      () => document.querySelector('nav ~ main .page > header + *') && resolve(observer.disconnect()),
    );
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

export async function measure(): Promise<Measurement[]> {
  const campaigns = [await generateCampaign('empty'), await generateCampaign('large')];
  for (const { workspace } of campaigns) workspace.show(null);
  const app = await launch();
  const taken = campaigns.map(() => []);
  try {
    for (let run = 0; run <= RUNS; run++) {
      for (const [at, { path }] of campaigns.entries()) {
        await app.settle();
        const time = await app.page.evaluate(timeOpening, path);
        // The first round loads the screen's modules.
        if (run > 0) taken[at].push(time);
        await app.settle();
        // A campaign that has not changed needs no new backup, and would open more easily than a real one.
        await app.call('campaign/rename', { name: `Run ${run}` });
        await app.settle();
        await app.call('app/close');
      }
    }
  } finally {
    await app.close();
  }
  const [empty, large] = taken.map((times) =>
    percentile(
      times.toSorted((a, b) => a - b),
      50,
    ),
  );
  return [
    {
      work: `Open a large campaign to its first painted screen, in Chromium (seed ${benchSeed})`,
      budget: '≤ 1 s, and ≤ 1.5× an empty one',
      result: `${ms(large)}, ${rounded(large / empty)}×`,
      baseline: `${ms(empty)} for an empty campaign`,
      met: large <= 1000 && large <= 1.5 * empty,
    },
  ];
}
