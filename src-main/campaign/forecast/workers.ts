import { hash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import type { Tinypool } from 'tinypool';
import { BATCH, type Forecast } from '#shared/forecast.ts';
import type { Fight } from '#main/rules/encounter/fight.ts';
import { combined, type Totals } from '#main/rules/forecast/runs.ts';
import { summarise } from '#main/rules/forecast/summary.ts';
import type { CampaignRules } from '../ruleset.ts';
import type { Batch, RulesRecipe } from './forecast-worker.ts';

/** A fight to forecast, and the rules to play it by. It holds nothing of the campaign file. */
export interface Prospect {
  rules: CampaignRules;
  fight: Fight;
}

/** The same fight always gets the same forecast, unless another seed is asked for. */
export const USUAL_SEED = 'forecast';

const MOST_WORKERS = 8;
const MOST_KEPT = 3000;

const pools = new Map<number, Promise<Tinypool>>();

async function startPool(maxThreads: number): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  // The worker lies beside this module, both as source and when built.
  const filename = new URL(/* @vite-ignore */ `forecast-worker${extname(import.meta.url)}`, import.meta.url)
    .href;
  return new Tinypool({
    filename,
    minThreads: 0,
    maxThreads,
    concurrentTasksPerWorker: 2,
    idleTimeout: 15_000,
  });
}

const recipes = new WeakMap<CampaignRules, { text: string; stamp: string }>();

function recipeOf(rules: CampaignRules): { text: string; stamp: string } {
  let known = recipes.get(rules);
  if (!known) {
    const content = Object.fromEntries(
      Object.entries(rules.content).map(([kind, entries]) => [kind, [...entries.values()]]),
    );
    const text = JSON.stringify({
      gameId: rules.game.id,
      data: rules.game.data,
      switches: rules.switches,
      content,
    } satisfies RulesRecipe);
    recipes.set(rules, (known = { text, stamp: hash('sha1', text) }));
  }
  return known;
}

/** Changes exactly when a forecast of it could. */
export function stampOf({ rules, fight }: Prospect): string {
  return hash('sha1', recipeOf(rules).stamp + JSON.stringify(fight));
}

/** The latest batches played, so that asking for more runs plays only the new ones. */
const played = new Map<string, Promise<Totals>>();

export interface Effort {
  runs: number;
  seed: string;
  workers?: number | undefined;
}

export async function forecastOf(prospect: Prospect, { runs, seed, workers }: Effort): Promise<Forecast> {
  const threads = workers ?? Math.min(availableParallelism(), MOST_WORKERS);
  const starting = pools.get(threads) ?? startPool(threads);
  pools.set(threads, starting);
  const pool = await starting;

  const job = { rules: recipeOf(prospect.rules).text, fight: JSON.stringify(prospect.fight), seed };
  const stamp = stampOf(prospect);
  const batches = Array.from({ length: Math.ceil(runs / BATCH) }, (_, at) => {
    const batch: Batch = { ...job, first: at * BATCH, runs: Math.min(BATCH, runs - at * BATCH) };
    const name = `${stamp} ${threads} ${batch.first} ${batch.runs} ${seed}`;
    const totals = played.get(name) ?? (pool.run(batch) as Promise<Totals>);
    played.delete(name);
    played.set(name, totals);
    totals.catch(() => played.delete(name));
    return totals;
  });
  for (const name of played.keys()) if (played.size > MOST_KEPT) played.delete(name);
  return summarise(combined(await Promise.all(batches)), prospect.fight, prospect.rules);
}
