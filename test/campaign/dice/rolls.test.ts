import { expect, test } from 'vitest';
import { barePool } from '#shared/dice/pool.ts';
import { balancesOf } from '#main/campaign/ledger/ledger.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';

const dice = (count, label = 'Stealth') => barePool(label, { dice: count, pips: 0 });

async function withCharacter(gameId, opening) {
  const campaign = await newCampaign(gameId);
  const { id: characterId } = await campaign.call('characters/create', { name: 'Sarah', veteran: true });
  await campaign.call('characters/finish', { id: characterId, opening });
  return { ...campaign, characterId, balances: () => balancesOf(campaign.workspace.file, characterId) };
}

test('the same seed gives the same rolls, and an undone roll comes up the same again', async () => {
  const { call } = await newCampaign('x-corps');
  const roll = async () => (await call('dice/rollCode', { code: '12D' })).text;
  const [first, second] = [await roll(), await roll()];
  expect(second).not.toBe(first);
  await call('history/undo');
  expect(await roll()).toBe(second);
  await call('dice/setSeed', { seed: 'test' });
  expect(await roll()).toBe(first);
});

test('points buy dice through the ledger, the roll joins the log, and one undo takes it all back', async () => {
  const { call, characterId, balances, workspace } = await withCharacter('x-corps', { points: 3 });
  await call('sessions/create', { state: 'open' });
  const before = contentsOf(workspace);
  await call('dice/roll', {
    pool: dice(2),
    characterId,
    difficulty: 10,
    spend: { points: 2 },
    real: [5, 2, 6, 2, 4],
  });
  expect(balances().points).toBe(1);
  expect(contentsOf(workspace).log_lines.at(-1)).toMatchObject({
    text: 'Sarah · Stealth · spends 2 Character Points · 4D: 5 2 6 2 4 → 19 · makes 10 · Great success',
    shared: 0,
  });
  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);
});

test('overspending and mixing Guts with points need an override, and wrong dice cost nothing', async () => {
  const { call, characterId, balances } = await withCharacter('x-corps', { points: 1, guts: 1 });
  const roll = (rest) => call('dice/roll', { pool: dice(2), characterId, ...rest });
  await expect(roll({ spend: { points: 2 } })).rejects.toMatchObject({ kind: 'rule' });
  await expect(roll({ spend: { points: 1, guts: 1 } })).rejects.toThrow('cannot be combined');
  await expect(roll({ spend: { points: 1 }, real: [3, 3] })).rejects.toThrow('more dice');
  expect(balances()).toMatchObject({ points: 1, guts: 1 });
  await roll({ spend: { points: 2 }, override: 'On credit' });
  expect(balances().points).toBe(-1);
});

test('after a Wild 1 the player chooses, and Guts buys one binding reroll', async () => {
  const { call, characterId, balances } = await withCharacter('x-corps', { guts: 2 });
  const { id } = await call('dice/roll', { pool: dice(4), characterId, difficulty: 14, real: [5, 4, 4, 1] });
  expect((await call('dice/chooseOnOne', { id, keep: true })).result).toMatchObject({
    score: 14,
    event: 'complication',
  });
  expect((await call('dice/chooseOnOne', { id, keep: false })).result).toMatchObject({
    score: 9,
    outcome: 'failure',
  });
  expect((await call('dice/spendAfter', { id, boost: 'gutsReroll', real: [1, 1, 1, 2] })).result.score).toBe(
    5,
  );
  expect(await call('dice/recent')).toMatchObject([{ id, mayChoose: false, boosts: [] }]);
  await expect(call('dice/spendAfter', { id, boost: 'gutsReroll' })).rejects.toThrow('no more than 1');
  expect(balances().guts).toBe(1);
});

test('fate lowers a difficulty after the dice have fallen', async () => {
  const { call, characterId, balances } = await withCharacter('helicopters', { fate: 1 });
  const { id } = await call('dice/roll', { pool: dice(3), characterId, difficulty: 3, real: [7, 8, 2] });
  expect((await call('dice/spendAfter', { id, boost: 'fate' })).result).toMatchObject({
    score: 2,
    verdict: 'makes 2',
  });
  expect(balances().fate).toBe(0);
});

test('a helper lends dice, and their Wild 1 may hinder', async () => {
  const { call, characterId } = await withCharacter('x-corps', {});
  expect(await call('dice/help', { pool: dice(5), characterId, real: [6, 5, 5, 4, 1] })).toEqual([
    { label: 'Sarah helps', dice: 3, pips: 0 },
    { label: 'Sarah hinders', dice: -1, pips: 0, off: true },
  ]);
});
