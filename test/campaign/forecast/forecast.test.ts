import { expect, test } from 'vitest';
import { nextCount } from '#shared/forecast.ts';
import { intervalOf } from '#main/rules/forecast/summary.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { muster } from '#test/support/command-line.ts';
import { expectInk } from '#test/support/pdf.ts';

const STOCK = { 'heavy-gear': 'infantry-trooper', 'x-corps': 'pla-soldier' };

async function skirmish(gameId, ours, theirs) {
  const campaign = await newCampaign(gameId);
  const group = (side, count) => ({ side, who: { from: 'library', personId: STOCK[gameId], count } });
  const sides = [
    { name: 'Ours', team: 0, players: true },
    { name: 'Theirs', team: 1 },
  ];
  const { id } = await campaign.call('encounters/create', {
    name: 'The ford',
    setup: { sides, groups: [group(0, ours), group(1, theirs)] },
  });
  return { ...campaign, id, forecast: (more) => campaign.call('forecast/run', { id, runs: 2000, ...more }) };
}

test.each(Object.keys(STOCK))(
  'in %s a mirror match is even, and one more foe never helps',
  async (gameId) => {
    const { forecast } = await skirmish(gameId, 3, 3);
    const chances = [];
    for (const value of [1, 2, 3, 4, 5])
      chances.push((await forecast({ whatIf: { kind: 'count', group: 1, value } })).winRate);
    // Four standard errors of 2,000 tosses of a coin.
    expect(Math.abs(chances[2] - 0.5)).toBeLessThan(0.045);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  },
);

test.each([
  ['helicopters', 'armoured-camp', /tank/i, [0, 1, 4]],
  ['atz', 'evacuation', /./, null],
  ['star-smuggler', 'boarding-small', /./, [1, 3, 6]],
])(
  'in %s more foes never help, beyond noise',
  async (gameId, readyId, name, counts) => {
    const { call } = await newCampaign(gameId, { demo: true });
    const { id } = await call('encounters/create', { readyId });
    const dial = (await call('forecast/terms', { id })).dials.find((each) => name.test(each.name));
    const chances = [];
    for (const value of counts ?? [dial.min, dial.value + 1, dial.max])
      chances.push(
        (await call('forecast/run', { id, runs: 100, whatIf: { ...dial.whatIf, value } })).winRate,
      );
    // Two standard errors of the difference between two samples of 100.
    for (const at of [1, 2]) expect(chances[at]).toBeLessThan(chances[at - 1] + 0.14);
    expect(chances[2]).toBeLessThan(chances[0]);
  },
  60_000,
);

test('a game with miniatures is forecast as if on the board, until it is under way', async () => {
  const { call } = await newCampaign('atz', { demo: true });
  const [board, miniatures] = [
    await call('encounters/create', { readyId: 'evacuation' }),
    await call('encounters/create', { readyId: 'evacuation-companion' }),
  ];
  const forecast = ({ id }, more) => call('forecast/run', { id, runs: 20, ...more });
  expect(await forecast(miniatures)).toEqual(await forecast(board));
  await call('fights/start', { id: miniatures.id });
  await expect(forecast(miniatures, { fromNow: true })).rejects.toThrow('where the miniatures stand');
});

test('a mixed force is balanced as a whole, in its proportions, and is listed as one', async () => {
  const { call } = await newCampaign('star-smuggler', { demo: true });
  const { id } = await call('encounters/create', { readyId: 'boarding-as-reported' });
  const { dials, tactics } = await call('forecast/terms', { id });
  expect([dials[0].value, tactics[1].tactic.name]).toEqual([4, 'Rush the controls']);
  await call('forecast/adopt', { id, whatIf: { ...dials[0].whatIf, value: 8 } });
  const { groups } = (await call('encounters/get', { id })).setup;
  expect(groups.filter(({ side }) => side === 1).map(({ who }) => who.count)).toEqual([6, 2]);
  expect((await call('encounters/summary', { id })).sides[1].who).toBe('8 × Pirate');
});

test.each([
  ['helicopters', 'scout-pilot', 'river-road', [/^Scout Pilot has no aircraft/]],
  ['star-smuggler', 'duke', 'boarding', [/^1 fighter cannot down 4 pirates/]],
])('in %s a forecast says what makes the party hopeless', async (gameId, entryId, readyId, expected) => {
  const { call } = await newCampaign(gameId);
  await call('characters/copyReadyMade', { entryIds: [entryId] });
  const { id } = await call('encounters/create', { readyId });
  const { oversights } = await call('forecast/terms', { id });
  expect(oversights).toEqual(expected.map((words) => expect.stringMatching(words)));
});

test('the same seed gives the same answer whatever the workers, and another seed another', async () => {
  const { forecast, path } = await skirmish('heavy-gear', 2, 2);
  const alone = await forecast({ runs: 450, seed: 'a', workers: 1 });
  const { stdout } = await muster(
    'forecast',
    path,
    'the FORD',
    '--runs',
    '450',
    '--seed',
    'a',
    '--workers',
    '3',
    '--json',
  );
  expect(JSON.parse(stdout)).toEqual([
    { ...alone, name: 'The ford', runs: 450, seconds: expect.any(Number) },
  ]);
  expect((await forecast({ runs: 450, seed: 'b' })).poolsThrown).not.toBe(alone.poolsThrown);
});

test('a sample fight is one of the forecast’s own', async () => {
  const { call, id, forecast } = await skirmish('x-corps', 2, 2);
  const samples = await Promise.all(
    Array.from({ length: 30 }, (_, at) => call('forecast/sample', { id, run: at + 1 })),
  );
  const { winRate, poolsThrown } = await forecast({ runs: 30 });
  expect(samples.filter(({ won }) => won).length / 30).toBe(winRate);
  expect(samples.flatMap(({ log }) => log).filter(({ kind }) => kind === 'roll')).toHaveLength(poolsThrown);
});

test('it starts from the middle of a fight, with what has happened so far', async () => {
  const { call, id, forecast } = await skirmish('heavy-gear', 3, 3);
  await call('fights/start', { id, othersPlay: false });
  for (const who of [3, 4])
    await call('fights/play', { id, move: { kind: 'edit', edit: { kind: 'status', who, status: 'dead' } } });
  expect((await forecast({ fromNow: true })).winRate).toBeGreaterThan(0.85);
});

test.each(['heavy-gear', 'x-corps', 'helicopters', 'atz', 'star-smuggler'])(
  'the %s demo can be forecast with each kind of what-if, and nothing in it changes',
  async (gameId) => {
    const { call, workspace } = await newCampaign(gameId, { demo: true });
    const before = contentsOf(workspace);
    const [{ id }] = await call('encounters/list');
    const { whatIfs } = await call('forecast/terms', { id });
    const foes = whatIfs.filter(({ heading }) => heading === 'Foes').map(({ label }) => label);
    expect([...new Set(foes)]).toEqual(foes);
    const ofEachKind = new Map(whatIfs.map(({ whatIf }) => [whatIf.kind, whatIf]));
    for (const whatIf of [undefined, ...ofEachKind.values()]) {
      const { outcomes, rounds, figures } = await call('forecast/run', { id, whatIf, runs: 20 });
      for (const parts of [Object.values(outcomes), rounds])
        expect(parts.reduce((sum, part) => sum + part)).toBeCloseTo(1);
      expect(figures.length).toBeGreaterThan(1);
      for (const { hurt, down, killed } of figures) expect(hurt >= down && down >= killed).toBe(true);
    }
    expect(contentsOf(workspace)).toEqual(before);
  },
);

test('cover helps, and a what-if plays as the campaign would if it were really so', async () => {
  const { call, id, forecast } = await skirmish('heavy-gear', 3, 3);
  const usual = await forecast();
  const rule = (await call('campaign/get')).houseRules.find(({ name }) => /equal|tie/i.test(name));
  const houseRule = { rule: rule.id, choice: rule.choices[1].id };
  const imagined = await forecast({ whatIf: { kind: 'houseRule', ...houseRule } });
  expect(imagined).not.toEqual(usual);
  await call('campaign/setHouseRule', houseRule);
  expect(await forecast()).toEqual(imagined);

  const whatIf = { kind: 'sideField', side: 0, field: 'cover', value: 5 };
  const covered = await forecast({ whatIf });
  expect(covered.winRate).toBeGreaterThan(0.6);
  await call('forecast/adopt', { id, whatIf });
  expect(await forecast()).toEqual(covered);
});

test('more than a million runs are refused with the limit', async () => {
  const { forecast } = await skirmish('heavy-gear', 1, 1);
  await expect(forecast({ runs: 1_000_001 })).rejects.toThrow('1,000,000');
});

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 100, 0, 0.037],
  [100, 100, 0.963, 1],
])('%i wins in %i lie between %f and %f', (wins, runs, low, high) => {
  expect(intervalOf(wins, runs)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

test.each([
  [0.7, [6, 7]],
  [0.2, [16, 17]],
  [0.99, [0, 1]],
])('balancing for %f tries both of %j, in a few steps', (wanted, neighbours) => {
  const tried = new Map();
  for (let count; (count = nextCount(tried, wanted, { value: 3, min: 0, max: 40 })) !== null;)
    tried.set(count, 1.01 - count / 20);
  expect([...tried.keys()]).toEqual(expect.arrayContaining(neighbours));
  expect(tried.size).toBeLessThan(9);
});

test('the GM’s session pack has the forecast of its encounter', async () => {
  const { call, id, forecast } = await skirmish('heavy-gear', 3, 2);
  const session = await call('sessions/create');
  await call('encounters/edit', { id, changes: { sessionId: session.id } });
  const { bytes } = await call('print/pdf', { kind: 'gm-pack' });
  const chance = Math.round((await forecast()).winRate * 100);
  expect((await expectInk(bytes)).join(' ').replace(/\s+/g, ' ')).toContain(
    `Forecast: ${chance}% to meet the goal`,
  );
});
