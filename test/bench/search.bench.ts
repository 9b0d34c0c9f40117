import { benchSeed, generateCampaign, language } from './campaigns.ts';
import { ms, percentile, timings, type Measurement } from './measure.ts';

/** What a GM's typing asks for: every prefix of a phrase, from its first letter on. */
function keystrokes(): string[] {
  const { some, word, name } = language(benchSeed);
  const phrases = some(60, (at) => [word(), name(), `${word()} ${word()}`][at % 3]);
  return phrases.flatMap((phrase) => some(phrase.length, (at) => phrase.slice(0, at + 1)));
}

export async function measure(): Promise<Measurement[]> {
  const { call, workspace } = await generateCampaign('large');
  const typed = keystrokes();
  const taken = await timings(typed.length, (at) => call('search/find', { text: typed[at] }));
  const scan = await timings(20, (at) =>
    workspace.file.all(`SELECT id FROM notes WHERE body LIKE '%' || ? || '%'`, typed[at * 7]),
  );
  return [
    {
      work: `Search a large campaign, ${typed.length} keystrokes with excerpts (seed ${benchSeed})`,
      budget: 'p95 ≤ 16 ms',
      result: `p95 ${ms(percentile(taken, 95))}, median ${ms(percentile(taken, 50))}`,
      baseline: `p95 ${ms(percentile(scan, 95))} for a LIKE scan of the notes alone`,
      met: percentile(taken, 95) <= 16,
    },
  ];
}
