import { Command } from 'commander';
import { basisText, estimateText, type Forecast } from '#shared/forecast.ts';
import { sameName } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import { callApi } from '#main/api/dispatch.ts';
import { wholeNumber } from './whole-number.ts';
import { withCampaign } from './with-campaign.ts';

interface Options {
  runs?: number;
  seed?: string;
  workers?: number;
  json?: true;
}

function report(name: string, forecast: Forecast): string {
  const { winRate, outcomes, undecided, figures, averages } = forecast;
  return [
    `${name}: ${estimateText(winRate)} to meet the goal (${basisText(forecast)})`,
    `With nobody down ${estimateText(outcomes.unscathed)}, wiped out ${estimateText(outcomes.wipedOut)}`,
    ...(undecided > 0 ? [`Undecided when time runs out: ${estimateText(undecided)}`] : []),
    ...figures.map(
      (figure) => `${figure.name}: hurt ${estimateText(figure.hurt)}, killed ${estimateText(figure.killed)}`,
    ),
    ...averages.map((average) => `${average.name}: ${average.value.toFixed(1)} on average`),
  ].join('\n  ');
}

export const verb = new Command('forecast')
  .description('play an encounter many times, and say what will probably happen')
  .argument('<file>')
  .argument('[name]', 'which encounter; with none, all')
  .option('--runs <n>', 'how many fights (10,000 unless given)', wholeNumber)
  .option('--seed <text>', 'the same seed gives the same answer')
  .option('--workers <n>', 'how many threads (one a core unless given)', wholeNumber)
  .option('--json', 'print only JSON')
  .action((file: string, wanted: string | undefined, { json, ...effort }: Options) =>
    withCampaign(file, async (workspace) => {
      const all = await callApi(workspace, 'encounters/list', {});
      const chosen = all.filter(({ name }) => wanted === undefined || sameName(name, wanted));
      if (chosen.length === 0 && (wanted !== undefined || !json)) {
        const known = all.length > 0 ? ` It has ${all.map(({ name }) => `"${name}"`).join(', ')}.` : '';
        throw new Refusal(
          `This campaign has no encounter${wanted === undefined ? 's' : ` called "${wanted}"`}.${known}`,
        );
      }
      const results = [];
      const refusals: { name: string; error: Refusal }[] = [];
      for (const { id, name } of chosen) {
        const began = performance.now();
        const forecast = await callApi(workspace, 'forecast/run', { id, ...effort }).catch(
          (error: unknown) => {
            // Of all the encounters, one that cannot be played is passed over, so long as another can be.
            if (!(error instanceof Refusal)) throw error;
            refusals.push({ name, error });
          },
        );
        if (!forecast) continue;
        results.push({ name, ...forecast, seconds: (performance.now() - began) / 1000 });
        if (!json) console.log(report(name, forecast));
      }
      if (refusals[0] && results.length === 0) throw refusals[0].error;
      for (const { name, error } of refusals) console.error(`${name} has no forecast. ${error.message}`);
      if (json) console.log(JSON.stringify(results));
    }),
  );
