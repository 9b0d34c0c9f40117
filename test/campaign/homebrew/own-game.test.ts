import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { barePool } from '#shared/dice/pool.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { personOf, sheetOf } from '#main/campaign/characters/person.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { PARTS } from '#main/rules/d6/parts.ts';
import { playOut } from '#main/rules/encounter/autoplay.ts';
import { copyFight } from '#main/rules/encounter/fight.ts';
import { playOn } from '#main/rules/encounter/tracker.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { fightOf } from '#test/support/fights.ts';
import { addEntry, importInto } from '#test/support/own-files.ts';
import { expectInk } from '#test/support/pdf.ts';

/** A game that shares no attribute or skill with any other, made as a GM would make it on screen. */
async function mouseGame(style) {
  const campaign = await newCampaign('open-d6');
  const { call } = campaign;
  for (const shelf of ['attributes', 'templates', 'people', 'items']) {
    await call('homebrew/withdraw', {
      shelf,
      ids: (await call('homebrew/list', { shelf })).map(({ id }) => id),
    });
  }
  const [scurry, heft] = [
    await addEntry(campaign, 'attributes', { name: 'Scurry' }),
    await addEntry(campaign, 'attributes', { name: 'Heft' }),
  ];
  const slings = await addEntry(campaign, 'skills', { name: 'Slings', parent: scurry });
  expect((await call('homebrew/gameForm')).warnings).toHaveLength(2);

  const playedBy = (part) =>
    ['firearms', 'small-arms'].includes(part)
      ? slings
      : ['strength', 'stamina'].includes(part)
        ? heft
        : scurry;
  const parts = Object.fromEntries(
    Object.keys(PARTS[style]).map((part) => [`parts.${part}`, playedBy(part)]),
  );
  const values = {
    name: 'Whiskers',
    style,
    moneyUnit: '¤',
    'token.name': 'Cheese',
    'creation.attributeDice': '6',
    'creation.skillDice': '2',
    'advancement.skill': '3',
    'opening.points': '20',
  };
  await call('homebrew/defineGame', { values: { ...values, ...parts } });
  expect((await call('homebrew/gameForm')).warnings).toEqual([]);

  const range = style === 'segments' ? { 'weapon.range': '30' } : {};
  const { id: itemId } = await call('catalog/add', {
    name: 'Acorn Sling',
    magazine: 50,
    values: { 'weapon.damage': '5D', ...range },
  });
  const templateId = await addEntry(campaign, 'templates', { name: 'Guard Mouse', kit: [{ itemId }] });
  return { ...campaign, templateId, slings };
}

test.each(['segments', 'initiative'])(
  'a game of the GM’s own in the %s style makes, advances, rolls, fights and prints a character',
  async (style) => {
    const {
      call,
      workspace: { file },
      templateId,
      slings,
    } = await mouseGame(style);
    const { id: greedy } = await call('characters/create', {
      name: 'Greedy',
      templateId,
      ratings: { [slings]: '6D' },
    });
    await expect(call('characters/finish', { id: greedy })).rejects.toThrow('3D of 2D');
    const { id } = await call('characters/create', { name: 'Pip', templateId, ratings: { [slings]: '5D' } });
    await call('characters/finish', { id });
    await call('advances/buy', { characterId: id, target: { kind: 'rating', id: slings } });
    expect(await call('ledger/balances', { holderId: id })).toEqual({
      points: 20 - 5 * 3,
      fate: 1,
      money: 50_000,
    });

    const pip = characters.get(file, id);
    const { groups, tables } = sheetOf(file, pip);
    expect(
      groups.map(({ head, lines }) => [head, ...lines].map(({ name, text }) => `${name} ${text}`)),
    ).toEqual([['Scurry 3D', 'Slings 5D+1'], ['Heft 3D']]);
    const { pool } = tables[0].rows.find(([{ text }]) => text.includes('Acorn')).find((cell) => cell.pool);
    const { result } = await call('dice/roll', {
      pool,
      characterId: id,
      difficulty: 15,
      real: [3, 3, 3, 3, 3],
    });
    expect([result.score, result.outcome]).toEqual([16, 'success']);

    const rules = rulesOf(file);
    const {
      ids: [rat],
    } = await call('characters/quickNpc', { name: 'Rat', templateId, fair: [slings], best: [] });
    const start = fightOf(rules, [
      { side: 0, person: personOf(file, pip) },
      { side: 1, person: personOf(file, characters.get(file, rat)) },
    ]);
    const winners = Array.from({ length: 200 }, (_, run) => {
      const fight = copyFight(start);
      playOut(rules.fight, fight, seedrandom.alea(`run ${run}`));
      return fight.outcome.winners.join();
    });
    const wins = (side) => winners.filter((each) => each === side).length;
    expect(wins('0')).toBeGreaterThan(wins('1'));
    expect(wins('1')).toBeGreaterThan(0);
    const log = playOn(rules.fight, copyFight(start), seedrandom.alea('log'), () => 'tactic');
    expect(JSON.stringify(log)).toContain('Acorn Sling');

    const [page] = await expectInk((await call('print/pdf', { kind: 'sheets', ids: [id] })).bytes);
    for (const text of [/scurry/i, /Slings/, /5D\+1/, /cheese/i, /¤500/]) expect(page).toMatch(text);
    expect(page).not.toMatch(/reflexes|agility|dexterity|knowledge|stamina|strength/i);
  },
);

test.each([
  ['dropBoth', 4 + 2],
  ['dropBest', 4 + 2 + 1],
  ['complication', 5 + 4 + 2 + 1],
  ['none', 5 + 4 + 2 + 1],
])('with a Wild 1 set to %s, 5 4 2 1 scores %i', async (onOne, score) => {
  const { call } = await newCampaign('open-d6');
  await call('homebrew/defineGame', { values: { 'dice.onOne': onOne } });
  const { result } = await call('dice/roll', {
    pool: barePool('Test', { dice: 4, pips: 0 }),
    real: [5, 4, 2, 1],
  });
  expect(result.score).toBe(score);
});

test('the odds follow the Wild Die: 2D reaches 2 unless a 1 takes both dice', async () => {
  const { call } = await newCampaign('open-d6');
  const chance = async () =>
    (await call('odds/check', { pool: barePool('Test', { dice: 2, pips: 0 }), difficulty: 2 })).chance;
  expect(await chance()).toBeCloseTo(5 / 6);
  await call('homebrew/defineGame', { values: { 'dice.onOne': 'nothing' } });
  expect(await chance()).toBeCloseTo(1);
});

test('the game travels in a pack and in an export', async () => {
  const home = await mouseGame('segments');
  const shown = async ({ call }) => {
    const { name, ...about } = await call('campaign/get');
    const attributes = (await call('homebrew/list', { shelf: 'attributes' })).filter(
      ({ withdrawn }) => !withdrawn,
    );
    return [
      about.game.name,
      about.currencies,
      about.tracks,
      attributes.map(({ name }) => name),
      (await call('homebrew/gameForm')).warnings,
    ];
  };
  for (const file of [
    await home.call('export/pack', { name: 'Whiskers' }),
    await home.call('export/campaign', { as: 'json' }),
  ]) {
    const other = await newCampaign('open-d6');
    await importInto(other, file);
    expect(await shown(other)).toEqual(await shown(home));
  }
});

test('the demo can change style between fights, and its encounter still plays, vehicles included', async () => {
  const { call } = await newCampaign('open-d6', { demo: true });
  const [{ id }] = await call('encounters/list');
  const change = () => call('homebrew/defineGame', { values: { style: 'segments' } });
  await call('fights/start', { id });
  await expect(change()).rejects.toThrow('Finish the fight');
  await call('history/undo');
  const sides = [0, 1].map((team) => ({ name: `Side ${team}`, team }));
  const groups = sides.map(({ team }) => ({
    side: team,
    who: { from: 'library', personId: 'hired-gun', modelId: 'armoured-car' },
  }));
  const cars = await call('encounters/create', { name: 'Cars', setup: { sides, groups } });
  for (const before of [() => null, change]) {
    await before();
    for (const each of [id, cars.id])
      expect(JSON.stringify((await call('forecast/sample', { id: each, run: 1 })).log)).toContain(
        each === id ? 'Revolver' : 'Machine Gun',
      );
  }
  expect((await call('homebrew/gameForm')).warnings).toEqual([]);
  expect((await call('campaign/check')).problems).toEqual([]);
});

test.each([{ style: 'segments' }, { 'dice.onOne': 'none' }])(
  'a forecast plays the game as the GM has defined it: %o',
  async (values) => {
    const { call } = await newCampaign('open-d6');
    const sides = [0, 1].map((team) => ({ name: `Side ${team}`, team, players: team === 0 }));
    const groups = sides.map(({ team }) => ({ side: team, who: { from: 'library', personId: 'hired-gun' } }));
    const { id } = await call('encounters/create', { setup: { sides, groups } });
    const { stamp } = await call('forecast/terms', { id });
    await call('homebrew/defineGame', { values });
    const runs = 20;
    const samples = await Array.fromAsync({ length: runs }, (_, at) =>
      call('forecast/sample', { id, run: at + 1 }),
    );
    const { winRate } = await call('forecast/run', { id, runs, workers: 1 });
    expect(winRate).toBe(samples.filter(({ won }) => won).length / runs);
    expect((await call('forecast/terms', { id })).stamp).not.toBe(stamp);
  },
);

test.each([
  ['open-d6', { 'creation.attributeMin': '9' }, 'lowest attribute'],
  ['open-d6', { name: ' ' }, 'cannot be left blank'],
  ['open-d6', { 'dice.difficulties': [] }, 'difficulties'],
  ['heavy-gear', { name: 'Mine' }, 'rules of its own'],
])('%s refuses the definition %j', async (gameId, values, message) => {
  const { call } = await newCampaign(gameId);
  await expect(call('homebrew/defineGame', { values })).rejects.toThrow(message);
});
