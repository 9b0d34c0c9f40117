import type { Id } from '#shared/fields.ts';
import type { Forecast } from '#shared/forecast.ts';
import { unlessRefused } from '#shared/refusal.ts';
import { waitFor, type Work } from '#shared/work.ts';
import { prospectOf } from '#main/campaign/forecast/prospects.ts';
import { forecastOf, USUAL_SEED } from '#main/campaign/forecast/workers.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { draftOf, type Draft, type PrintRequest } from './request.ts';

/** Enough for about ±2, and quick enough for a live preview. */
const RUNS = 2000;

/** Building a document cannot wait. So one that asks for forecasts is built again once they have been played. */
export function* draftWithForecasts(file: CampaignFile, request: PrintRequest): Work<Draft> {
  const asked = new Map<Id, Promise<Forecast>>();
  const first = yield* draftOf(file, request, (id) => {
    // An encounter that cannot start has no forecast, and its page says why.
    unlessRefused(() =>
      asked.set(id, forecastOf(prospectOf(file, { id }), { runs: RUNS, seed: USUAL_SEED })),
    );
    return undefined;
  });
  if (asked.size === 0) return first;
  yield { doing: 'Forecasting the fights' };
  const played = new Map(
    yield* waitFor(Promise.all([...asked].map(async ([id, forecast]) => [id, await forecast] as const))),
  );
  return yield* draftOf(file, request, (id) => played.get(id));
}
