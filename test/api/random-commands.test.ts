import Database from 'better-sqlite3';
import { hash } from 'node:crypto';
import seedrandom from 'seedrandom';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { dispatch } from '#main/api/dispatch.ts';
import { api } from '#main/api/table.ts';
import { games } from '#main/rules/games/index.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { inputSchemaOf, RandomInput } from '#test/support/random-input.ts';

/** Set MUSTER_SEED to walk another way. */
const SEED = process.env.MUSTER_SEED ?? 'walk';
const TRIES = 30;

const endpoints = Object.entries(api)
  .filter(([name, { kind }]) => kind !== 'action' && !name.startsWith('history/'))
  .map(([name, endpoint]) => ({ name, kind: endpoint.kind, schema: inputSchemaOf(endpoint) }));
const accepted = new Set();

test.each(games.map(({ id }) => id))(
  '%s: random calls of the whole API keep its balances, and undo and redo exactly',
  async (gameId) => {
    const { call, workspace, path } = await newCampaign(gameId, { demo: true });
    const { file } = workspace;
    file.db.pragma('synchronous = OFF');
    const observer = new Database(path, { readonly: true });
    onTestFinished(() => observer.close());
    const commits = () => observer.pragma('data_version', { simple: true });
    const state = () => hash('sha1', JSON.stringify(contentsOf(workspace)));
    const latestStep = () => file.get('SELECT max(id) AS id FROM _steps WHERE NOT undone').id;
    const random = seedrandom.alea(`${SEED}:${gameId}`);
    const inputs = new RandomInput(file, random);

    // The model: what the campaign held when each step was the latest.
    const model = new Map([[latestStep(), state()]]);
    async function travel(direction) {
      const { ok } = await dispatch(workspace, { name: `history/${direction}` });
      if (model.has(latestStep()))
        expect(state(), `${direction} to step ${latestStep()}`).toBe(model.get(latestStep()));
      return ok;
    }

    async function attempt({ name, kind, schema }) {
      const [noun] = name.split('/');
      const input = inputs.inputFor(schema, noun);
      const before = commits();
      const reply = await dispatch(workspace, { name, input });
      const what = `${name} ${JSON.stringify(input).slice(0, 500)}`;
      expect.soft(reply.kind === 'fault' ? reply.error : null, what).toBeNull();
      if (!reply.ok || kind === 'query') expect.soft(commits(), `${what} changed the file`).toBe(before);
      inputs.learnFrom(noun, input, reply);
      if (reply.step) model.set(latestStep(), state());
      return reply.ok;
    }

    const shuffled = (list) =>
      list
        .map((each) => [random(), each])
        .sort(([a], [b]) => a - b)
        .map(([, each]) => each);
    // Then a feature at a time, in its own order, because a fight must be started before it can be played.
    const features = Map.groupBy(
      endpoints.filter(({ kind }) => kind !== 'query'),
      ({ name }) => name.split('/')[0],
    );
    for (const endpoint of [...shuffled(endpoints), ...shuffled([...features.values()]).flat()]) {
      for (let tries = 0; tries < TRIES; tries++) {
        if (!(await attempt(endpoint))) continue;
        accepted.add(endpoint.name);
        break;
      }
      if (random() < 0.1) for (const direction of ['undo', 'undo', 'redo']) await travel(direction);
    }

    expect((await call('campaign/check')).problems).toEqual([]);
    for (const [holderId, rows] of Map.groupBy(contentsOf(workspace).ledger, (row) => row.holderId)) {
      const sums = {};
      for (const { currency, amount } of rows) sums[currency] = (sums[currency] ?? 0) + amount;
      expect(await call('ledger/balances', { holderId })).toEqual(sums);
    }

    while (await travel('redo'));
    const final = contentsOf(workspace);
    while (await travel('undo'));
    const empty = await newCampaign(gameId, { seed: 'demo' });
    expect(contentsOf(workspace)).toEqual(contentsOf(empty.workspace));
    while (await travel('redo'));
    expect(contentsOf(workspace)).toEqual(final);
  },
);

afterAll(() => {
  const missed = endpoints.map(({ name }) => name).filter((name) => !accepted.has(name));
  if (process.env.MUSTER_SEED) console.log(`Never accepted, of ${endpoints.length}: ${missed.join(' ')}`);
  expect(missed.length, `Too few random inputs are accepted: ${missed}`).toBeLessThan(endpoints.length / 3);
});
