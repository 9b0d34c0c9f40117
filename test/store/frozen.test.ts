import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FORMAT } from '#main/store/format.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { readingOf, standingOf } from '#test/support/lived-in.ts';
import { importInto, jsonOf } from '#test/support/own-files.ts';
import { FIXTURES, frozenBytes, openFrozen } from '#test/support/released.ts';

const demos = globSync('format-*/*.muster.gz', { cwd: FIXTURES }).map((name) => name.replace(/\.gz$/, ''));
const folders = globSync('format-*/*/reading.json.gz', { cwd: FIXTURES }).map(dirname);

test('every version of the format has been frozen by "npm run freeze"', () => {
  expect(new Set(folders.map(dirname))).toEqual(new Set(FORMAT.map((_, index) => `format-${index + 1}`)));
});

test.each(demos)('%s opens, takes a change, and reopens sound with every balance', async (fixture) => {
  const { call, path } = await openFrozen(fixture);
  await call('campaign/rename', { name: 'Years later' });
  await call('app/open', { path });

  expect((await call('campaign/get')).name).toBe('Years later');
  expect((await call('campaign/check')).problems).toEqual([]);
  const balances = JSON.parse(readFileSync(join(FIXTURES, fixture.replace('.muster', '.balances.json'))));
  for (const { holderId, currency, balance } of balances) {
    expect((await call('ledger/balances', { holderId }))[currency]).toBe(balance);
  }
});

describe.each(folders)('%s', (folder) => {
  const frozen = (name) => ({ bytes: frozenBytes(`${folder}/${name}`) });
  const { heroId, hero, encounterId, reading } = jsonOf(frozen('reading.json'));
  const open = () => openFrozen(`${folder}/campaign.muster`);
  async function imported(name) {
    const campaign = await newCampaign(basename(folder));
    return { ...campaign, records: await importInto(campaign, frozen(name)) };
  }

  test('the campaign opens with every record, and reads as it did', async () => {
    const { call } = await open();
    const { tables, pictures } = jsonOf(await call('export/campaign', { as: 'json' }));
    const then = jsonOf(frozen('export.json'));
    for (const [name, rows] of Object.entries(then.tables))
      expect(tables[name].slice(0, rows.length)).toMatchObject(rows);
    expect(pictures).toEqual(then.pictures);
    expect(await readingOf(call)).toEqual(reading);
    expect((await call('campaign/check')).problems).toEqual([]);
  });

  test('its JSON export imports as the same campaign', async () => {
    const [fromJson, fromFile] = [await imported('export.json'), await open()];
    expect(contentsOf(fromJson.workspace)).toEqual(contentsOf(fromFile.workspace));
  });

  test('its fight plays to the end, and is finished', async () => {
    const { call } = await open();
    await call('fights/play', { id: encounterId, move: { kind: 'auto', until: 'end' } });
    expect((await call('fights/get', { id: encounterId })).outcome).toBeTruthy();
    await call('fights/finish', { id: encounterId });
    expect((await call('fights/get', { id: encounterId })).result).toBeTruthy();
    expect((await call('campaign/check')).problems).toEqual([]);
  });

  test('its deleted things come back', async () => {
    const { call } = await open();
    expect(reading.deleted.length).toBeGreaterThanOrEqual(3);
    for (const { id } of reading.deleted) await call('deleted/restore', { id });
    expect(await call('deleted/list')).toEqual([]);
    expect((await call('campaign/check')).problems).toEqual([]);
  });

  test('its pack imports whole', async () => {
    const { records } = await imported('pack.json');
    const names = Object.values(jsonOf(frozen('pack.json')).entries).flatMap((all) =>
      all.map(({ name }) => name),
    );
    expect(names).toEqual(expect.arrayContaining(['Lucky coin', 'Omens']));
    expect(records.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
    expect(records.filter(({ outcome }) => !['added', 'updated'].includes(outcome))).toEqual([]);
  });

  test('its character file imports as they stood, without what was on loan', async () => {
    const { call } = await imported('character.json');
    const [{ id }] = await call('characters/list');
    const { ratings, balances, gear } = await standingOf(call, id);
    expect(ratings).toEqual(hero.ratings);
    expect(gear).toEqual(hero.gear.filter(([, , source]) => source === 'owned'));
    expect(balances).toEqual(
      Object.fromEntries(Object.entries(hero.balances).filter(([, amount]) => amount)),
    );
  });

  test('its filled-in sheet comes back fresh, and is accepted', async () => {
    const { call } = await open();
    const sheet = await call('returnedSheets/read', { data: frozen('sheet.pdf').bytes.toString('base64') });
    expect(await call('returnedSheets/review', sheet)).toMatchObject([{ standing: 'fresh' }]);
    expect(await call('returnedSheets/accept', sheet)).toEqual({ accepted: 2 });
    expect((await call('ledger/balances', { holderId: heroId })).money).toBe(hero.balances.money + 1250);
  });
});
