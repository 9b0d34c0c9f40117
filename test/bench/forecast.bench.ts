import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BATCH, USUAL_RUNS } from '#shared/forecast.ts';
import { callApi } from '#main/api/dispatch.ts';
import { Workspace } from '#main/api/workspace.ts';
import { benchSeed } from './campaigns.ts';
import { medianTime, ms, rounded, timings, type Measurement } from './measure.ts';

const FOUR_AGAINST_SIX = {
  'heavy-gear': [{ personId: 'infantry-trooper' }, { personId: 'badlands-rover' }],
  'x-corps': [{ personId: 'tiandun-agent' }, { personId: 'pla-soldier' }],
};

async function withDemo(gameId: string, work: (call) => Promise<Measurement>): Promise<Measurement> {
  const folder = mkdtempSync(join(tmpdir(), 'muster-bench-'));
  const workspace = new Workspace();
  const call = (name, input = {}) => callApi(workspace, name, input);
  try {
    await call('app/create', { path: join(folder, 'bench.muster'), gameId, demo: true });
    return await work(call);
  } finally {
    workspace.show(null);
    rmSync(folder, { recursive: true });
  }
}

async function wholeForecast(call, [ours, theirs], millisecondsAPool: number): Promise<Measurement> {
  const { id } = await call('encounters/create', {
    setup: {
      sides: [
        { name: 'Ours', team: 0, players: true },
        { name: 'Theirs', team: 1 },
      ],
      values: { gap: 60 },
      groups: [
        { side: 0, values: { cover: 6 }, who: { from: 'library', count: 4, ...ours } },
        { side: 1, values: { cover: 6 }, who: { from: 'library', count: 6, ...theirs } },
      ],
    },
  });
  const forecast = (seed) => call('forecast/run', { id, seed: `${benchSeed}${seed}` });
  let pools = 0;
  const [first = NaN] = await timings(1, async () => (pools = (await forecast('first')).poolsThrown));
  const time = await medianTime(5, forecast);
  const baseline = pools * millisecondsAPool;
  return {
    work: `Forecast of 10,000 fights, 4 against 6, ${(await call('campaign/get')).game.name}, ${rounded(pools / USUAL_RUNS)} pools a fight`,
    budget: '≤ 1 s, and half the baseline',
    result: `${ms(time)} (${ms(first)} the first time, starting the workers)`,
    baseline: `${ms(baseline)} for rpg-dice-roller just to throw as many pools`,
    met: time <= 1000 && time <= baseline / 2 && pools >= 100 * USUAL_RUNS,
  };
}

async function firstEstimate(call): Promise<Measurement> {
  const [{ id }] = await call('encounters/list');
  const [time = NaN] = await timings(1, () => call('forecast/run', { id, runs: BATCH, seed: benchSeed }));
  const [whole = NaN] = await timings(1, () => call('forecast/run', { id, seed: benchSeed }));
  return {
    work: `First estimate of the demo’s encounter, ${(await call('campaign/get')).game.name}`,
    budget: '≤ 1 s',
    result: `${ms(time)} (all 10,000 fights: ${ms(whole)})`,
    baseline: '',
    met: time <= 1000,
  };
}

export async function measure(): Promise<Measurement[]> {
  const THROWS = 20_000;
  const peer = await medianTime(5, () => {
    const roll = new DiceRoll('4d6+1');
    for (let thrown = 0; thrown < THROWS; thrown++) roll.roll();
  });
  const rows = [];
  for (const [gameId, sides] of Object.entries(FOUR_AGAINST_SIX)) {
    rows.push(await withDemo(gameId, (call) => wholeForecast(call, sides, peer / THROWS)));
  }
  for (const gameId of ['helicopters', 'atz', 'star-smuggler'])
    rows.push(await withDemo(gameId, firstEstimate));
  return rows;
}
