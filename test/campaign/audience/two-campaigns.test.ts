import { afterEach, expect, test, vi } from 'vitest';
import { fightSteps } from '#main/campaign/encounters/fights.ts';
import { pack, unpack } from '#main/campaign/encounters/packing.ts';
import { rowKinds } from '#main/campaign/search/kinds.ts';
import { games } from '#main/rules/games/index.ts';
import { tablesOf } from '#main/store/table.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { playersOutputs } from './outputs.ts';
import { plantEverywhere } from './varying.ts';

/** They differ in length, in their first letter and in where they sort. */
const SECRETS = ['Aqx', 'Zq xq'];
const OWNERS = { [SECRETS[0]]: 'Priest', [SECRETS[1]]: 'Mayor' };

afterEach(() => vi.useRealTimers());

/** Links to a hidden note in every spelling, and by an alias whose owner is the secret. */
function linksTo(secret) {
  const name = `${secret} mole`;
  const path = `${encodeURIComponent(name)}.md`;
  return `[[${name}]] ![[${name}]] [[${name}#Plan]] [[${name}^abc]] [[${secret}/${name}.md]] [[${name}|${name}]]
[[${name}|a friend]] [${name}](${path}) [${name}](<${name}.md> "Title") [${name}][ref]
[[Priest]] [[Priest#${secret}]] [[${secret}/Priest]] [[${OWNERS[secret]}|the masked one]] [[Red Mask]]

[ref]: ${path}

`;
}

async function addLinkedNotes(call, secret) {
  await call('notes/create', { name: `${secret} mole`, folder: secret });
  for (const name of Object.values(OWNERS)) {
    const aliases = name === OWNERS[secret] ? ['Red Mask'] : [];
    await call('notes/create', { name, shared: true, aliases, body: linksTo(secret) });
  }
}

/** Some fights are begun, and the last is won together with a side that never arrived. */
async function beginFights(call, file, gameId) {
  const encounters = await call('encounters/list');
  for (const { id } of encounters.filter(({ state }) => state === 'ready').slice(0, 2))
    await call('fights/start', { id, override: 'Elsewhere' });
  const step = fightSteps.all(file).at(-1);
  const state = unpack(step.state, gameId);
  const sides = [...state.sides, { ...state.sides[0], name: 'Allies', players: false }];
  const figures = state.figures.with(-1, { ...state.figures.at(-1), hidden: true });
  const outcome = { winners: [0, sides.length - 1], reason: 'won the field' };
  file.writing(() =>
    fightSteps.update(file, step.id, { state: pack({ ...state, sides, figures, outcome }) }),
  );
}

/** One more hidden record of each kind that can be hidden. */
function addHiddenRecords(file) {
  const hidden = { shared: false, kind: { notes: 'lore', characters: 'npc' }, state: 'planned' };
  file.writing(() => {
    for (const table of tablesOf(file).filter(({ name }) => rowKinds.some((kind) => kind.table === name))) {
      const row = table.all(file).at(-1);
      if (!row || !('shared' in row || table.name === 'missions')) continue;
      const state = table.name === 'missions' ? hidden.state : row.state;
      table.insert(file, { ...row, ...hidden, state, kind: hidden.kind[table.name] ?? row.kind });
    }
  });
}

async function outputsWith(gameId, secret) {
  const { call, workspace } = await newCampaign(gameId, { demo: true });
  const { file } = workspace;
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-01-01') });
  await call('dice/rollCode', { code: '2d6' });
  await beginFights(call, file, gameId);
  const shown = plantEverywhere(file, secret, linksTo(secret));
  await addLinkedNotes(call, secret);
  if (secret === SECRETS[1]) addHiddenRecords(file);
  const outputs = playersOutputs(file, shown);
  vi.useRealTimers();
  return outputs;
}

function firstDifference(one = '', other = '') {
  const at = one.split('').findIndex((_, index) => one[index] !== other[index]);
  return [one, other].map((text) => text.slice(Math.max(at - 40, 0), at + 30)).join('  ≠  ');
}

test.each(games.map(({ id }) => id))(
  'two %s campaigns that differ only in their secrets give players the same things',
  async (gameId) => {
    const [one, other] = [await outputsWith(gameId, SECRETS[0]), await outputsWith(gameId, SECRETS[1])];
    const names = [...new Set([...one.keys(), ...other.keys()])];
    const differences = names
      .filter((name) => one.get(name) !== other.get(name))
      .map((name) => [firstDifference(one.get(name), other.get(name)), name]);
    expect(Object.fromEntries(differences)).toEqual({});

    expect(names.filter((name) => one.get(name) === 'null')).toEqual([]);
    expect(one.get('export markdown Lore/Priest.md')).toMatch(/a friend[^]*the masked one Red Mask/);
    for (const kind of ['note', 'character', 'roll', 'fight'])
      expect(names.join()).toContain(`screen ${kind}`);
  },
);
